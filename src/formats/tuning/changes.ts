// A tuning as its differences from the default one. A page has the default already, so a server sends only these.
import { defaultTuning, type Tuning } from './index.ts';

/** The tables whose entries change one by one. Any other is replaced whole, since the order of its rows may matter. */
const BY_ENTRY = ['words', 'marks', 'timings', 'sounds'] as const;

type ByEntry = (typeof BY_ENTRY)[number];

export type TuningChanges = Partial<Omit<Tuning, ByEntry> & { readonly [Key in ByEntry]: Partial<Tuning[Key]> }>;

const differences = <Table extends object>(table: Table, usual: Table): Partial<Table> =>
  Object.fromEntries(
    Object.entries(table).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(usual[key as keyof Table])),
  ) as Partial<Table>;

export function changesOf(tuning: Tuning): TuningChanges {
  const changed = differences(tuning, defaultTuning);
  const entries = BY_ENTRY.filter((key) => key in changed).map((key) => [
    key,
    differences<object>(tuning[key], defaultTuning[key]),
  ]);
  return { ...changed, ...Object.fromEntries(entries) };
}

export function withChanges(changes: TuningChanges): Tuning {
  const filled = BY_ENTRY.map((key) => [key, { ...defaultTuning[key], ...changes[key] }]);
  return { ...defaultTuning, ...changes, ...Object.fromEntries(filled) };
}
