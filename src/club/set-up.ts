import { STAGES } from '../formats/game-file/choice.ts';
import { quote, unknown } from '../formats/words.ts';
import type { Choice, Options } from '../game/index.ts';
import type { Match } from './match.ts';
import { Refusal } from './refusal.ts';
import type { Seat, Values } from './schemas/common.ts';
import type { EventOf, NewEvent } from './schemas/events.ts';
import type { Intent } from './schemas/requests.ts';
import type { SetUp } from './schemas/responses.ts';
import { other, withSeat } from './seats.ts';

type RulesAndTerms = Pick<Match, 'rules' | 'terms'>;

const openChoices = ({ rules, terms }: RulesAndTerms): Choice[] =>
  rules.choices.filter(({ name }) => terms.open.includes(name));

/** The stages in which a match's players have something to settle. */
export const stagesOf = (match: RulesAndTerms): SetUp['stage'][] =>
  STAGES.filter((stage) => openChoices(match).some((choice) => choice.stage === stage));

/** The first stage, or the one after another. The side that moves second proposes first. */
export function nextStage(match: RulesAndTerms, number: number, after?: SetUp['stage']): SetUp | null {
  const stages = stagesOf(match);
  const stage = stages[after ? stages.indexOf(after) + 1 : 0];
  return stage ? { stage, ready: [false, false], proposer: 1, proposal: null, changed: [number, number] } : null;
}

/** The options that a seat may choose now, or with no seat, those that may be proposed. */
export function changeable(match: Match, seat: Seat | null): Choice[] {
  const { setUp, rules } = match;
  if (!setUp) return [];
  return openChoices(match).filter(({ owner, stage }) =>
    seat === null
      ? owner === undefined && stage === setUp.stage
      : owner === rules.sides[seat] && STAGES.indexOf(stage) <= STAGES.indexOf(setUp.stage),
  );
}

/** The values that a change would give to the options that it names. */
function checked(match: Match, seat: Seat | null, given: Options): Values {
  const names = match.rules.choices.map(({ name }) => name);
  for (const name of Object.keys(given)) {
    if (!names.includes(name)) throw new Refusal('illegal', unknown('option', name, names));
    if (!changeable(match, seat).some((choice) => choice.name === name))
      throw new Refusal('not-yours', `You cannot ${seat === null ? 'propose' : 'choose'} ${quote(name)} now.`);
  }
  const values = match.rules.check({ ...match.options, ...given });
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== match.options[name]));
}

/** What comes of an action in set-up: nothing, if it would change nothing. */
export function negotiate(match: Match, seat: Seat, intent: Intent<'choose' | 'propose' | 'ready'>): NewEvent | null {
  const { setUp } = match;
  if (!setUp) throw new Refusal('stale', 'The set-up is over.');
  if (intent.type === 'choose') {
    const options = checked(match, seat, intent.options);
    return Object.keys(options).length > 0 ? { type: 'chose', seat, options } : null;
  }
  // Consent is to what the player saw. The opponent's Ready changes none of that, so two at once both count.
  if (intent.seen < setUp.changed[other(seat)]) throw new Refusal('stale', 'The set-up has changed. Look again.');
  if (intent.type === 'ready') return setUp.ready[seat] ? null : { type: 'readied', seat };
  if (setUp.proposer !== seat) throw new Refusal('not-yours', "It is your opponent's turn to propose.");
  return { type: 'proposed', seat, options: checked(match, null, intent.options), comment: intent.comment ?? '' };
}

/** A change withdraws consent, and a proposal carries its maker's. */
export function afterNegotiation(match: Match, setUp: SetUp, event: EventOf<'chose' | 'proposed' | 'readied'>): Match {
  const { seat, number } = event;
  if (event.type === 'readied') {
    const ready = withSeat(setUp.ready, seat, true);
    const isAgreed = ready.every(Boolean);
    return {
      ...match,
      setUp: isAgreed ? nextStage(match, number, setUp.stage) : { ...setUp, ready, proposer: other(seat) },
    };
  }
  const changed: SetUp = {
    ...setUp,
    ready: withSeat([false, false], seat, event.type === 'proposed'),
    changed: withSeat(setUp.changed, seat, number),
    ...(event.type === 'proposed' && {
      proposer: other(seat),
      proposal: { seat, options: event.options, comment: event.comment },
    }),
  };
  return { ...match, options: { ...match.options, ...event.options }, setUp: changed };
}
