import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action, Position } from '../../game/index.ts';
import { useLater } from '../page/later.ts';
import { actionsOf, prospects } from '../play/controller.ts';
import { isOver, lastDecision, type Step } from '../play/line.ts';
import { placeOf } from '../play/places.ts';
import { say } from '../tuning.ts';
import { Dice, Duel } from './duel.tsx';
import { TransientButton } from './focus.tsx';
import type { Offer } from './session.ts';
import { showsThreats, statusAt } from './sight.ts';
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
  const resign = (pass: Action) => (): void => {
    store.query.value = { title: say('passLoses'), answers: [{ label: say('confirmResign'), act: choose(pass) }] };
  };
  if (entry.path.length > 1 && !entry.choosing) return complete.length > 0 ? [stop, cancel] : [cancel];
  if (entry.escaping !== undefined) return [cancel];
  return [
    ...huffs.map(
      (huff): Styled => ({
        label: say('huff', { cell: placeOf(position.game, huff.cells.join(), huff.side) }),
        act: choose(huff),
        look: 'danger',
      }),
    ),
    ...actionsOf(position, 'pass').map(
      (pass): Styled =>
        loses(position, pass)
          ? { label: say('resign'), act: resign(pass), look: 'danger' }
          : { label: say('pass'), act: choose(pass) },
    ),
  ];
}

function playFromHere({ query, session, shown }: TableStore): void {
  query.value = session.rewind?.(shown.value.steps.length);
}

/** The buttons that this moment calls for. */
function offersAt(store: TableStore): Styled[] {
  const { session } = store;
  if (session.record?.value) {
    const branch: Styled = { label: say('playFromHere'), act: () => playFromHere(store), look: 'primary' };
    return [...session.offers.value, ...(store.shown.value.position.outcome() ? [] : [branch])];
  }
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

/** The duels since a player at this screen last chose a move, however soon the opponent replied. A watcher has two turns'. */
function recentDuels(steps: readonly Step[], sides: readonly string[]): Step[] {
  const latest = lastDecision(steps, sides.length === 1 ? sides[0] : undefined);
  const from = sides.length === 0 ? lastDecision(steps.slice(0, latest)) : latest;
  return steps.slice(Math.max(0, from)).filter(({ throws }) => throws);
}

/** Where the game stands, and what is wanted of the players. */
export function Prompt({ store }: AtTable): JSX.Element {
  const { session } = store;
  const line = store.shown.value;
  const { position, steps } = line;
  const { headline, advice, tone } = statusAt(store);
  const stakes = isOver(line) ? undefined : position.stakes();
  const count = isOver(line) ? undefined : position.countdown()?.plies;
  const mayBranch = store.past.value !== undefined && session.rewind && !session.record?.value;
  const threats = useLater(showsThreats(store), () => import('./legend.tsx'));
  const prompt = useRef<HTMLDivElement>(null);
  // On a short screen the panel may have been scrolled, and news must not arrive out of sight.
  useLayoutEffect(() => void prompt.current?.parentElement?.scrollTo(0, 0), [headline]);
  return (
    <div ref={prompt} class={`prompt ${tone}`}>
      <div class="saying" role="status" tabindex={-1}>
        <span class="unseen spoken">{store.spoken.value}</span>
        <p class="headline">{headline}</p>
        <p class="advice">
          {stakes && <span class="tally">{`${say('pot')} ${stakes.pot} `}</span>}
          {count !== undefined && (
            <span class="tally countdown">{`${say(count === 1 ? 'lastMoveLeft' : 'movesLeft', { count })} `}</span>
          )}
          {advice}
          {mayBranch && (
            <TransientButton class="rewind" onClick={() => store.attempt(() => playFromHere(store))}>
              {say('playFromHere')}
            </TransientButton>
          )}
        </p>
      </div>
      <div class="offers">
        {offersAt(store).map(({ label, act, look = '' }) => (
          // The next turn's Pass is another button, so a press or the focus that was meant for this one misses it.
          <TransientButton
            key={`${session.line.value.steps.length} ${label}`}
            class={`button small ${look}`}
            onClick={() => store.attempt(act)}
          >
            {label}
          </TransientButton>
        ))}
      </div>
      <Duel position={position} scene={store.scene.value} />
      {recentDuels(steps, session.sides.value).map((step) => (
        <Dice key={steps.indexOf(step)} step={step} scene={store.scene.value} />
      ))}
      {threats && showsThreats(store) && <threats.Legend store={store} />}
    </div>
  );
}
