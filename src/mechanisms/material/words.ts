import type { ExplainContext } from '../../game/explain/context.ts';
import { type EndingWords, movesPlayed } from '../../game/explain/ending-words.ts';
import { cases, counted } from '../../game/explain/english.ts';
import { worthUnlessStated } from '../../game/explain/values.ts';
import type { Condition } from '../../rules/definition.ts';
import { deadlockOf, matchupsOf } from './matchup-words.ts';

function standoffOf(context: ExplainContext, { forces, count }: Condition<'standoff'>): string {
  if (!('evenAtMost' in forces)) return `${movesPlayed(count)} while ${cases(matchupsOf(context, forces))}`;
  const escapes = context.pieces.flat().some((piece) => piece.special?.value) ? ' (escapes aside)' : '';
  return `${movesPlayed(count)} while both sides have at most ${counted(forces.evenAtMost, 'piece')}, of equal total worth${escapes}`;
}

export const endings: EndingWords<'neither can win' | 'standoff'> = {
  'neither can win': { clause: deadlockOf, impersonal: 4 },
  standoff: {
    clause: standoffOf,
    impersonal: 2,
    note: (context, { forces }) => 'evenAtMost' in forces && worthUnlessStated(context).join(' '),
  },
};
