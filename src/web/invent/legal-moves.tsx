import type { JSX } from 'preact';
import type { Action } from '../../game/index.ts';
import type { PreviewProps } from './store.ts';
import { WORDS } from './words.ts';

const MAX_SHOWN = 120;

/** All that can be done now. Just after an edit, it sets apart the moves that the edit has brought and taken away. */
export function LegalMoves({ preview: { table, session, change } }: PreviewProps): JSX.Element {
  const line = table.shown.value;
  const actions = line.position.actions();
  const before = line === change?.now ? change.before.position.actions() : actions;
  const [had, has] = [new Set(before.map(({ id }) => id)), new Set(actions.map(({ id }) => id))];
  const gained = actions.filter(({ id }) => !had.has(id));
  const lost = before.filter(({ id }) => !has.has(id));
  const kept = actions.filter(({ id }) => had.has(id));
  const offer = (action: Action): JSX.Element => (
    <button
      type="button"
      tabindex={-1}
      disabled={table.mode.value !== 'act'}
      onClick={() => table.attempt(() => session.act([action]))}
    >
      {had.has(action.id) ? action.text : <ins>{action.text}</ins>}
    </button>
  );
  const all = [...gained, ...lost, ...kept];
  return (
    <section class="scroller legal" aria-label={WORDS.legal} tabindex={0}>
      <h2>{WORDS.legalCount(actions.length, gained.length, lost.length)}</h2>
      <ul>
        {all.slice(0, MAX_SHOWN).map((action) => (
          <li key={action.id}>{has.has(action.id) ? offer(action) : <del>{action.text}</del>}</li>
        ))}
        {all.length > MAX_SHOWN && <li>…</li>}
      </ul>
    </section>
  );
}
