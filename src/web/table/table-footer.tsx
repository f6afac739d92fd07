import type { JSX } from 'preact';
import { pagePath } from '../diagram/link.ts';
import { Credit } from '../page/credit.tsx';
import { Icon } from '../page/icon.tsx';
import { encodeQuery, optionsQuery } from '../page/query.ts';
import { say } from '../tuning.ts';
import { diagramSpecAt } from './selectors.ts';
import type { TableProps } from './store.ts';
import './table-footer.css';

/** Links to the rules, the diagram page and the printed sheets, and the credit for its art. */
export function TableFooter({ store }: TableProps): JSX.Element {
  const { game } = store.shown.value;
  const scene = store.scene.value;
  const options = encodeQuery(optionsQuery(game));
  const isCredited = game.sides.some((side) => game.pieces(side).some((piece) => scene.sprite(piece).credit));
  return (
    <div class="table-footer">
      {game.id !== undefined && (
        <>
          <a href={`/rules/${game.id}${options}`}>
            <Icon name="book" />
            {say('rules')}
          </a>
          <a href={pagePath(diagramSpecAt(store))} aria-label={say('diagramOfThis')}>
            <Icon name="picture" />
            {say('diagram')}
          </a>
          <a href={`/print/${game.id}${options}`}>
            <Icon name="print" />
            {say('print')}
          </a>
        </>
      )}
      {isCredited && <Credit />}
    </div>
  );
}
