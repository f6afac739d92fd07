import { quote } from '../words.ts';
import type { MgfPiece } from './document.ts';
import { plainNames } from './names.ts';
import type { Warn } from './span.ts';
import type { MgfSteps } from './steps.ts';

/** What a piece remembers, in a game file's terms. */
export interface PieceStatuses {
  /** The piece's `status`. */
  readonly status: ReadonlyMap<string, string>;
  /** How many combinations of status it has. */
  readonly forms: number;
  /** The `when` and `sets` of a line's moves. */
  keysOf(line: MgfSteps): { when?: string; sets?: Record<string, string> };
}

/** Whether a status says no more than that the piece has not moved: every line clears it, and none asks for it cleared. */
function meansUnmoved(key: string, fresh: string, values: readonly string[], lines: readonly MgfSteps[]): boolean {
  return (
    values.length === 2 &&
    lines.every(
      ({ when, sets }) => sets?.key === key && sets.value !== fresh && (when?.key !== key || when.value === fresh),
    )
  );
}

export function statusesOf({ name, statuses }: MgfPiece, lines: readonly MgfSteps[], warn: Warn): PieceStatuses {
  const kept = new Map<string, { key: string; values: Map<string, string> }>();
  const status = new Map<string, string>();
  const keys = plainNames(
    statuses.map(({ key }) => key),
    'status',
  );
  let unmoved: string | undefined;
  let forms = 1;
  for (const declared of statuses) {
    const { key, value: fresh } = declared;
    const values = [...new Set([fresh, ...lines.flatMap(({ sets }) => (sets?.key === key ? [sets.value] : []))])];
    const idle = !lines.some(({ when }) => when?.key === key)
      ? 'no line tests it'
      : values.length === 1 && 'no line changes it';
    if (idle) {
      warn(declared, `${name.name}'s status ${quote(key)} is left out: ${idle}`);
      continue;
    }
    forms *= values.length;
    if (meansUnmoved(key, fresh, values, lines)) {
      unmoved = key;
      continue;
    }
    const names = { key: keys.get(key) ?? key, values: plainNames(values, 'value') };
    for (const [old, plain] of [[key, names.key] as const, ...names.values]) {
      if (old !== plain) warn(declared, `${quote(old)} cannot stand in position text, so it becomes ${quote(plain)}`);
    }
    kept.set(key, names);
    status.set(names.key, names.values.get(fresh) ?? fresh);
  }

  return {
    status,
    forms,
    keysOf({ when, sets }) {
      const [tested, changed] = [when && kept.get(when.key), sets && kept.get(sets.key)];
      return {
        ...(when && when.key === unmoved && { when: 'unmoved' }),
        ...(when && tested && { when: `${tested.key} is ${tested.values.get(when.value)}` }),
        ...(sets && changed && { sets: { [changed.key]: changed.values.get(sets.value) ?? sets.value } }),
      };
    },
  };
}
