import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action, Position } from '../../game/index.ts';
import { actionsOf, prospects } from '../play/controller.ts';
import type { Step } from '../play/line.ts';
import { say } from '../tuning.ts';
import { Dice, Duel } from './duel.tsx';
import type { Offer } from './session.ts';
import { statusAt } from './sight.ts';
import type { AtTable, TableStore } from './store.ts';
import './prompt.css';

type Styled = Offer & { readonly look?: 'primary' | 'danger' };

function loses(position: Position, action: Action): boolean {
  const winner = position.play(action).outcome()?.winner;
  return typeof winner === 'string' && winner !== action.side;
}

/** What the side that acts may do, apart from moving a piece. */
function offersInTurn(store: TableStore): Styled[] {
  const { position } = store.shown.value;
  const entry = store.entry.value;
  const { complete, huffs } = prospects(position, entry);
  const choose = (action: Action) => (): boolean => store.gesture({ kind: 'choose', action });
  const cancel = { label: say('cancel'), act: () => store.gesture({ kind: 'cancel' }) };
  const stop: Styled = { label: say('stop'), act: () => store.gesture({ kind: 'stop' }), look: 'primary' };
  if (entry.path.length > 1 && !entry.choosing) return complete.length > 0 ? [stop, cancel] : [cancel];
  if (entry.escaping !== undefined) return [cancel];
  return [
    ...huffs.map(
      (huff): Styled => ({ label: say('huff', { cell: huff.cells.join() }), act: choose(huff), look: 'danger' }),
    ),
    ...actionsOf(position, 'pass').map(
      (pass): Styled =>
        loses(position, pass)
          ? { label: say('resign'), act: choose(pass), look: 'danger' }
          : { label: say('pass'), act: choose(pass) },
    ),
  ];
}

/** The buttons that this moment calls for. */
function offersAt(store: TableStore): Styled[] {
  const { session } = store;
  if (store.past.value !== undefined)
    return [{ label: say('resume'), act: () => store.step(Infinity), look: 'primary' }];
  if (store.unconfirmed.value) {
    return [
      { label: say('cancel'), act: () => store.confirm(false) },
      { label: say('confirm'), act: () => store.confirm(true), look: 'primary' },
    ];
  }
  const mayRoll = session.roll && session.line.value.position.next.kind === 'chance';
  const roll: Offer[] = mayRoll ? [{ label: say('roll'), act: () => session.roll?.() }] : [];
  return [
    ...(store.mode.value === 'act' ? offersInTurn(store) : []),
    ...[...roll, ...session.offers.value].map(
      (offer, index): Styled => (index > 0 || offer.isPlain ? offer : { ...offer, look: 'primary' }),
    ),
  ];
}

/** The last duel, until a player at this screen has done something else. The opponent may reply too soon to read it. */
function recentDuel(steps: readonly Step[], sides: readonly string[]): Step | undefined {
  const step = steps.slice(-2).findLast(({ action }) => action.kind === 'duel' || sides.includes(action.side));
  return step?.throws && step;
}

/** Where the game stands, and what is wanted of the players. */
export function Prompt({ store }: AtTable): JSX.Element {
  const { position, steps } = store.shown.value;
  const { headline, advice, tone } = statusAt(store);
  const past = store.past.value;
  const stakes = tone === 'over' ? undefined : position.stakes();
  const count = tone === 'over' ? undefined : position.countdown()?.plies;
  const duel = position.duel() ? undefined : recentDuel(steps, store.session.sides.value);
  const prompt = useRef<HTMLDivElement>(null);
  // On a short screen the panel may have been scrolled, and news must not arrive out of sight.
  useLayoutEffect(() => void prompt.current?.parentElement?.scrollTo(0, 0), [headline]);
  return (
    <div ref={prompt} class={`prompt ${tone}`}>
      <div class="saying" role="status">
        <span class="unseen spoken">{store.spoken.value}</span>
        <p class="headline">{headline}</p>
        <p class="advice">
          {stakes && <span class="tally">{`${say('pot')} ${stakes.pot} `}</span>}
          {count !== undefined && (
            <span class="tally countdown">{`${say(count === 1 ? 'lastMoveLeft' : 'movesLeft', { count })} `}</span>
          )}
          {advice}
          {past !== undefined && store.session.rewind && (
            <button type="button" class="rewind" onClick={() => store.attempt(() => store.session.rewind?.(past))}>
              {say('playFromHere')}
            </button>
          )}
        </p>
      </div>
      <div class="offers">
        {offersAt(store).map(({ label, act, look = '' }) => (
          <button key={label} type="button" class={`button small ${look}`} onClick={() => store.attempt(act)}>
            {label}
          </button>
        ))}
      </div>
      <Duel position={position} scene={store.scene.value} />
      {duel && <Dice step={duel} scene={store.scene.value} />}
    </div>
  );
}
