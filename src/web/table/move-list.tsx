import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../page/icon.tsx';
import { outcomeOf } from '../play/line.ts';
import { termsOf } from '../play/terms.ts';
import { rowsOf, type Turn, turnsOf } from '../play/turns.ts';
import { say } from '../tuning.ts';
import type { AtTable } from './store.ts';
import { TypedLine } from './typed-line.tsx';
import './move-list.css';

const STEPPERS = [
  { icon: 'first', word: 'toStart', turns: -Infinity },
  { icon: 'previous', word: 'back', turns: -1 },
  { icon: 'next', word: 'forward', turns: 1 },
  { icon: 'latest', word: 'toLatest', turns: Infinity },
] as const;

/** The game so far in its own notation. Each turn leads to its position. */
export function MoveList({ store }: AtTable): JSX.Element {
  const line = store.session.line.value;
  const { game, steps } = line;
  const turns = turnsOf(line);
  const shown = store.past.value ?? steps.length;
  const outcome = outcomeOf(line);
  const mark = outcome && game.describe(outcome).mark;
  // The options that are not the usual ones head the list, as they head a record.
  const terms = termsOf(game, game.options, ({ name, default: usual }) => game.options[name] !== usual);
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const list = scroller.current;
    if (!list) return undefined;
    const watcher = new ResizeObserver(() => {
      const current = list.querySelector<HTMLElement>('[aria-current]');
      list.scrollTo(0, current ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2 : 0);
    });
    watcher.observe(list);
    return () => watcher.disconnect();
  }, [turns, shown]);

  const entry = ({ text, end }: Turn): JSX.Element => (
    <>
      {' '}
      <button
        type="button"
        class="turn"
        tabindex={-1}
        aria-current={end === shown || undefined}
        onClick={() => store.look(end)}
      >
        {mark && end === steps.length ? `${text} ${mark}` : text}
      </button>
    </>
  );

  return (
    <section ref={scroller} class="scroller moves" aria-label={say('moves')} tabindex={0}>
      {terms.length > 0 && <p class="terms">{terms.join(' · ')}</p>}
      {turns.length === 0 ? (
        <div class="preface">
          <p>{game.about}</p>
          {store.mode.value === 'act' && (
            <p>{say(matchMedia('(pointer: coarse)').matches ? 'beginByTouch' : 'begin')}</p>
          )}
        </div>
      ) : (
        <ol>
          {rowsOf(turns).map((row) => (
            <li key={row[0]?.end}>
              <span class="number">{row[0]?.number}.</span>
              {!row[0]?.isFirstSide && <span class="turn">{` ${say('skipped')}`}</span>}
              {row.map(entry)}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

/** A line on which to write the next move, and the buttons that step through the game. */
export function Scribe({ store }: AtTable): JSX.Element {
  const { steps } = store.session.line.value;
  const shown = store.past.value ?? steps.length;
  return (
    <div class="scribe">
      {store.session.sides.value.length > 0 && (
        <TypedLine
          label={say('typeMove')}
          accept={say('playTyped')}
          input={{ autocapitalize: 'off', enterkeyhint: 'go', spellcheck: false }}
          onEnter={(text) => store.gesture({ kind: 'type', text })}
        />
      )}
      {STEPPERS.map(({ icon, word, turns: by }) => (
        <button
          key={icon}
          type="button"
          class="button quiet small square"
          title={say(word)}
          aria-label={say(word)}
          aria-disabled={shown === (by < 0 ? 0 : steps.length)}
          onClick={() => store.step(by)}
        >
          <Icon name={icon} />
        </button>
      ))}
    </div>
  );
}
