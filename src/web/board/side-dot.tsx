import type { JSX } from 'preact';
import type { Game } from '../../game/index.ts';
import './side-dot.css';

/** A dot of a side's colour. */
export function SideDot({ game, side }: { readonly game: Game; readonly side: string }): JSX.Element {
  return <span class="counter" style={{ background: game.look.colours[game.sides.indexOf(side)] }} />;
}
