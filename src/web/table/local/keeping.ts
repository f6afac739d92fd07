// A local game is kept twice: in the address, for reloads, Back and links, and in storage, for the next visit.
import { effect } from '@preact/signals';
import type { Game, Throw } from '../../../game/index.ts';
import { keep, recall } from '../../page/storage.ts';
import type { Line } from '../../play/line.ts';
import { type Link, type Opened, readLink, writeLink } from '../../play/link.ts';
import { say } from '../../tuning.ts';
import { settings } from '../settings.ts';
import { LocalGame } from './local-game.ts';

/** A link holds no dice, so they are kept beside it, by the number of their step. */
type Dice = Readonly<Record<number, readonly Throw[]>>;

const keyOf = ({ id }: Game): string => `game.${id}`;

const diceOf = ({ steps }: Line): Dice =>
  Object.fromEntries(steps.flatMap(({ throws }, index) => (throws ? [[index, throws]] : [])));

const areThrows = (throws: unknown, { sides }: Game): throws is Throw[] =>
  Array.isArray(throws) &&
  throws.every((each) =>
    sides.every((side) => {
      const { dice, total } = each?.[side] ?? {};
      return Array.isArray(dice) && [...dice, total].every(Number.isInteger);
    }),
  );

function open(base: Game, link: Link, dice?: unknown): Opened {
  const opened = readLink(base, link, settings.value.strength);
  const steps = opened.line.steps.map((step, index) => {
    const throws: unknown = (dice as Dice | undefined)?.[index];
    return step.action.kind === 'duel' && areThrows(throws, base) ? { ...step, throws } : step;
  });
  return { ...opened, line: { ...opened.line, steps } };
}

/** The game that was left unfinished, or else a fresh one. */
function resume(base: Game): Opened {
  const fresh = (fault?: string): Opened => ({ ...open(base, { search: '', hash: '' }), fault });
  const { value, fault } = recall(keyOf(base));
  if (!value) return fresh(fault && say(fault === 'newer' ? 'newerGame' : 'damagedGame'));
  const { search, hash, dice } = value;
  if (typeof search !== 'string' || typeof hash !== 'string') return fresh(say('damagedGame'));
  const saved = open(base, { search, hash }, dice);
  if (saved.fault) return { ...saved, fault: say('partGame') };
  return saved.line.position.next.kind === 'over' ? fresh() : saved;
}

const isBare = (): boolean => location.search === '' && location.hash === '';

const openAddress = (base: Game): Opened => (isBare() ? resume(base) : open(base, location, history.state?.dice));

/** The game that the address names, or with none, the saved one. From then on, both follow it. */
export function keptGame(base: Game): LocalGame {
  let opened = openAddress(base);
  let how: 'pushState' | 'replaceState' = 'replaceState';
  let hasWarned = false;
  const session = new LocalGame(opened);
  session.notice.value = opened.fault;
  session.onReplace = () => {
    how = 'pushState';
  };
  addEventListener('popstate', () => {
    opened = openAddress(base);
    session.show(opened, opened.fault);
  });

  effect(() => {
    const { match } = session;
    const link = writeLink(match);
    const dice = diceOf(match.line);
    const isUntouched = match.line === opened.line && match.flipped === opened.flipped;
    const isFresh = isBare() && link.search === '' && match.line.steps.length === 0;
    // A faulty link stays in the address bar, where it can be mended.
    if (isUntouched && (opened.fault !== undefined || isFresh)) return;
    remember(how, link, dice);
    how = 'replaceState';
    // Merely to look at somebody's link is not to give up one's own game.
    if (match.line === opened.line || keep(keyOf(base), { ...link, dice }) || hasWarned) return;
    hasWarned = true;
    session.notice.value = say('notSaved');
  });
  return session;
}

function remember(how: 'pushState' | 'replaceState', { search, hash }: Link, dice: Dice): void {
  try {
    history[how]({ dice }, '', location.pathname + search + hash);
  } catch {
    // Safari refuses more than a hundred changes in ten seconds. The next one that it takes holds the whole game.
  }
}
