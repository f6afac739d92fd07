import type { JSX } from 'preact';
import type { RatingView } from '../../club/schemas/accounts.ts';
import { WORDS } from './words.ts';

export interface RatingRow extends RatingView {
  /** Whose it is, or which game it is at. */
  readonly label: string;
  readonly path: string;
}

interface Props {
  /** The heading of the labels. */
  readonly column: string;
  /** Undefined until they have been read. */
  readonly rows: readonly RatingRow[] | undefined;
  readonly none: string;
}

export function Ratings({ column, rows, none }: Props): JSX.Element {
  if (!rows?.length) return <p class="none">{rows && none}</p>;
  return (
    <>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col" class="who">
              {column}
            </th>
            <th scope="col">{WORDS.columns.games}</th>
            <th scope="col">{WORDS.columns.rating}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, path, games, rating, deviation, provisional }) => (
            <tr key={path}>
              <th scope="row" class="who">
                <a href={path}>{label}</a>
              </th>
              <td>{games}</td>
              <td title={`± ${2 * deviation}`}>{provisional ? `${rating}?` : rating}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.some(({ provisional }) => provisional) && (
        <div class="buttons pane-foot">
          <p>{WORDS.provisional}</p>
        </div>
      )}
    </>
  );
}
