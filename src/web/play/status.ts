import { say } from '../tuning.ts';
import { joined } from '../words.ts';
import { continuations, type MoveInput } from './controller.ts';
import type { GameLine } from './game-line.ts';
import { mustCapture } from './picture.ts';
import { placeOf } from './places.ts';
import { type ResultText, resultOf } from './result.ts';

/** Where the game stands, in words. */
export interface Status {
  readonly headline: string;
  /** What to do about it, where that is not plain. */
  readonly advice?: string | undefined;
  readonly tone: 'calm' | 'waiting' | 'urgent' | ResultText['kind'];
}

function advise({ position }: GameLine, input: MoveInput): string | undefined {
  const { complete, huffs } = continuations(position, input);
  if (input.choosing) return undefined;
  if (input.path.length > 1) return say(complete.length > 0 ? 'jumpOnOrStop' : 'jumpOn');
  if (huffs.length > 0) return say('huffDue');
  return mustCapture(position) ? say('mustCapture') : undefined;
}

/** There is no `input` when nobody at this screen may act, and no `me` unless exactly one side is played here. */
export function statusOf(line: GameLine, input: MoveInput | undefined, me?: string): Status {
  const { position } = line;
  const { next, turn: side } = position;
  const result = resultOf(line, me);
  if (result) return { headline: joined(result.title, result.reason), tone: result.kind };
  const duel = position.duel();
  if (duel)
    return { headline: say('duelFor', { cell: placeOf(line.game, duel.to, duel.attacker.side) }), tone: 'urgent' };

  const check = position.checks().length > 0 && say('check');
  const wanted = say(next.kind === 'choice' ? 'mustEscape' : 'toMove', { side });
  if (!input) return { headline: joined(wanted, check), tone: 'waiting' };

  const advice = say(input.path.length > 0 ? 'pickEscape' : 'pickEscaper');
  if (next.kind === 'choice') return { headline: wanted, advice, tone: 'urgent' };
  if (input.escaping !== undefined)
    return { headline: say('escaping', { side: input.escaping }), advice, tone: 'calm' };
  return {
    headline: joined(me === undefined ? wanted : say('yourMove'), check),
    advice: advise(line, input),
    tone: check ? 'urgent' : 'calm',
  };
}
