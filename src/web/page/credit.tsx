import type { JSX } from 'preact';
import { SITE_WORDS } from '../words.ts';

const ART = 'https://commons.wikimedia.org/wiki/Category:SVG_chess_pieces/Standard';
const LICENCE = 'https://creativecommons.org/licenses/by-sa/3.0/';

/** The line that the licence of the orthodox chess pieces asks of every page that shows them. */
export function Credit(): JSX.Element {
  return (
    <p class="credit">
      {SITE_WORDS.artBy} <a href={ART}>Cburnett</a>, <a href={LICENCE}>CC&nbsp;BY-SA&nbsp;3.0</a>
    </p>
  );
}
