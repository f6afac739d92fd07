import type { JSX } from 'preact';
import type { Game } from '../../game/index.ts';
import './counter.css';

/** A dot of a side's colour. */
export function Counter({ game, side }: { readonly game: Game; readonly side: string }): JSX.Element {
  return <span class="counter" style={{ background: game.look.colours[game.sides.indexOf(side)] }} />;
}
