import { capitalise } from '../../formats/words.ts';
import {
  bySide,
  type ExplainContext,
  kindsWhere,
  type MechanismWords,
  type SectionOptions,
} from '../../game/explain/context.ts';
import { a, series, truthy } from '../../game/explain/english.ts';
import { worthUnlessStated } from '../../game/explain/values.ts';

declare module '../../game/explain/context.ts' {
  interface SectionIds {
    wager: true;
  }
}

function ransomsOf(context: ExplainContext): string[] {
  const exempt = kindsWhere(context, ({ ransomed }) => !ransomed);
  const mayExceed = context.hands || context.pieces.flat().some(({ promotion }) => promotion);
  return truthy(
    'Whenever you lose a piece, the pot pays its worth to your opponent as a ransom.',
    exempt.length > 0 && `No ransom is paid for ${a(series(exempt, 'or'))}.`,
    mayExceed && 'The ransoms for your pieces stop when they add up to your stake.',
    'The winner takes what is left in the pot. In a draw, you take back your stake, less the ransoms paid for your pieces.',
  );
}

function sentences(context: ExplainContext, { start }: SectionOptions): string[] {
  const { wager, sides, pieces } = context;
  const antes = start.stakes()?.antes;
  if (!wager || !antes) return [];
  const isEqual = antes[sides[0]] === antes[sides[1]];
  const stakes = isEqual ? `${antes[sides[0]]} each` : bySide(context, (side) => String(antes[sides[side]]));
  const escapes = pieces[0].flatMap(({ name }, kind) =>
    pieces.some((own) => own[kind]?.special?.value)
      ? `${capitalise(a(name))}’s escape adds ${bySide(context, (side) => String(pieces[side][kind]?.special?.value ?? 0))}.`
      : [],
  );
  return [
    `The game is played for points. Each player puts the worth of their army into a pot: ${stakes}.`,
    ...worthUnlessStated(context, words),
    ...escapes,
    ...(wager === 'ransom'
      ? ransomsOf(context)
      : ['The winner takes the pot. In a draw, both take back their stakes.']),
  ];
}

export const words: MechanismWords = {
  section: { id: 'wager', title: 'The wager', follows: 'set-up', sentences },
  statesValues: ({ wager }) => wager !== undefined,
};
