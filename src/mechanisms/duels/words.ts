import { capitalise } from '../../formats/words.ts';
import { hasLongCaptures } from '../../game/explain/captures.ts';
import {
  type ExplainContext,
  kindsWhere,
  type MechanismWords,
  type SectionOptions,
} from '../../game/explain/context.ts';
import { a, counted, numeral, series, truthy } from '../../game/explain/english.ts';
import { worthOf } from '../../game/explain/values.ts';
import type { Duel } from './dice.ts';

declare module '../../game/explain/context.ts' {
  interface SectionIds {
    duels: true;
  }
}

const isDie = ({ lowest, highest }: Duel): boolean => lowest === 1 && highest === 6;

function sentences(context: ExplainContext, { onPaper }: SectionOptions): string[] {
  const { duel, noun } = context;
  if (!duel) return [];
  const { dice, lowest, highest } = duel;
  const roll = isDie(duel)
    ? dice === 1
      ? 'an ordinary die'
      : `${numeral(dice)} ordinary dice`
    : `${counted(dice, 'number')} from ${lowest} to ${highest}`;
  const helpless = kindsWhere(context, ({ duels }) => !duels);
  const fleeing = kindsWhere(context, (piece) => piece.duels && piece.special);
  return truthy(
    `When a piece lands on an enemy${hasLongCaptures(context) ? ' and captures nothing else' : ''}, the two fight for the ${noun}.`,
    `Each player rolls ${roll} and adds the worth of their piece. On a tie, both roll again.`,
    `The piece with the higher total captures the other and holds the ${noun}, whichever of them attacked.`,
    helpless.length > 0 && `${capitalise(a(series(helpless, 'or')))} never fights: it is captured without a duel.`,
    fleeing.length > 0 && `${capitalise(a(series(fleeing, 'or')))} that is attacked fights only if it cannot escape.`,
    ...worthOf(context),
    onPaper &&
      !isDie(duel) &&
      `To roll a number, draw one of ${counted(highest - lowest + 1, 'slip')} numbered ${lowest} to ${highest} from a cup, unseen, and put it back.`,
  );
}

export const words: MechanismWords = {
  section: { id: 'duels', title: 'Duels', follows: 'drops', sentences },
  toCapture: ({ duel }) => duel && ' and win the duel',
  statesValues: ({ duel }) => duel !== undefined,
  exposesRoyals: ({ duel }) => duel !== undefined,
};
