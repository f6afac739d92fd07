// Reads from a game's rules what is worth having in it.
import { type EffectPhrase, partsOf, phrasesIn } from '../../../mechanisms/language/phrases.ts';
import type { Core } from '../../../rules/core/core.ts';
import { type Definition, type Ending, hasCondition, type Pair, rulesOf } from '../../../rules/definition.ts';
import { Geometry } from '../geometry.ts';
import { everyMoveJumps, type Profile, profilesOf } from '../profile.ts';
import { connectionTerm } from './connection.ts';
import { influenceTerm, libertiesTerm } from './enclosure.ts';
import { linesTerm } from './lines.ts';
import { mobilityTerm } from './mobility.ts';
import { gatheringTerm, goalTerm, materialTerm, stabilityTerm, tableTerm } from './pieces.ts';
import type { Term } from './term.ts';

/** A point of score, and one that says little about the end: flanked pieces flip back, and open ground is invaded. */
const POINT = 100;
const UNSETTLED_POINT = 30;

/** A line that lacks one piece: where it wins, and where it only earns something. */
const WINNING_LINE = 200;
const USEFUL_LINE = 15;

/** Mobility on its own, and where it must not outweigh a piece. */
const MOBILITY = 150;
const MOBILITY_BESIDE_MATERIAL = 12;

/** It settles what nothing else does. */
const CENTRE = 8;

export interface Objectives {
  readonly terms: readonly Term[];
  /** Whether pieces are worth taking for their own sake. */
  readonly countsMaterial: boolean;
}

/** A term that is for an ending counts against a side that would lose by it. */
const signed = (term: Term, result: Ending['result']): Term[] =>
  result === 'draw' ? [] : result === 'win' ? [term] : [{ ...term, worth: (side) => -term.worth(side, []) }];

function endingTerms(core: Core, profiles: Pair<readonly Profile[]>, { condition, result }: Ending): Term[] {
  if (condition.type === 'in a line') return signed(linesTerm(core, condition, WINNING_LINE, true), result);
  if (condition.type === 'reaches') return signed(goalTerm(core, profiles, condition), result);
  if (condition.type !== 'holds') return [];
  const { test } = condition;
  return (test.type === 'any of' || test.type === 'all of' ? test.parts : [test]).flatMap((part) => {
    if (part.type === 'connects') return signed(connectionTerm(core, part), result);
    if (part.type !== 'compares') return [];
    const wantsFew = part.how !== 'at least' && part.how !== 'more than';
    return part.number.type === 'groups in' && wantsFew ? signed(gatheringTerm(core), result) : [];
  });
}

/** Pieces count unless they only record the turns taken, as where each move adds one or each takes one. */
function materialMatters(definition: Definition, captures: boolean): boolean {
  const pieces = definition.pieces.flat();
  const rules = pieces.flatMap((piece) => rulesOf(piece));
  if (hasCondition(definition, 'pieces at most') || captures) return true;
  if (pieces.some(({ cellMoves }) => cellMoves?.some(({ verb }) => verb === 'place'))) return false;
  return (
    !everyMoveJumps(definition) &&
    rules.some(
      ({ to, legs }) =>
        legs.some(({ capturing }) => capturing.length > 0) || to.some(({ holds }) => holds.join() !== 'empty'),
    )
  );
}

export function objectivesOf(core: Core): Objectives {
  const { definition } = core.tables;
  const profiles = profilesOf(core.tables);
  const phrases = phrasesIn(partsOf(definition));
  const effects = (type: EffectPhrase['type']) => phrases.filter((phrase) => phrase.type === type);
  const flanking = phrasesIn(effects('flip')).find((phrase) => phrase.type === 'flanked');
  const enclosing = phrasesIn(effects('capture')).find((phrase) => phrase.type === 'enclosed');
  const territory = phrasesIn(definition.score).find((phrase) => phrase.type === 'enclosed');
  const useful = phrasesIn(definition.phases).find((phrase) => phrase.type === 'in a line');
  const [scorer] = core.hooks.points;
  const blocked = core.hooks.endings.find(
    ({ basis, ending }) => basis === 'no moves' && (ending.byScore || ending.result !== 'draw'),
  )?.ending;
  const countsMaterial = !scorer && materialMatters(definition, effects('capture').length > 0);
  // Where a side wins by having no move or no pieces, it wants fewer of both.
  const givesAway = definition.endings.some(
    ({ condition: { type }, result, byScore }) =>
      result === 'win' && !byScore && (type === 'no moves' || type === 'pieces at most'),
  );
  const having = givesAway ? 'lose' : 'win';
  const { centrality } = new Geometry(definition.board);

  const terms = definition.endings.flatMap((ending) => endingTerms(core, profiles, ending));
  terms.push(tableTerm(core, () => centrality.map((each) => CENTRE * (each - 0.5))));
  if (scorer) terms.push({ worth: (side) => (flanking || territory ? UNSETTLED_POINT : POINT) * scorer.points(side) });
  if (countsMaterial) terms.push(...signed(materialTerm(core, profiles), having));
  if (blocked) {
    const isAlone = !countsMaterial && (!scorer || flanking);
    terms.push(...signed(mobilityTerm(core, isAlone ? MOBILITY : MOBILITY_BESIDE_MATERIAL), having));
  }
  if (flanking) terms.push(stabilityTerm(core, flanking.along.ways));
  if (enclosing) terms.push(libertiesTerm(core, enclosing.along.ways));
  if (territory) terms.push(influenceTerm(core, territory.along.ways));
  if (useful) terms.push(linesTerm(core, { along: useful.along.ways, count: useful.count }, USEFUL_LINE, false));
  return { terms, countsMaterial };
}
