import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { CELL, type Scene, type SvgPoint } from '../../draw/scene.ts';
import { drag } from './drag.ts';
import type { BoardPicture, Motion } from './picture.ts';
import { PieceArt } from './piece-art.tsx';
import { type Token, trackTokens } from './tokens.ts';

interface Props {
  readonly scene: Scene;
  readonly picture: BoardPicture;
  readonly motion: Motion;
}

/** Percentages of a piece's own width, which is one cell. */
const placeAt = ({ x, y }: SvgPoint): string => `translate(${(x / CELL - 0.5) * 100}%, ${(y / CELL - 0.5) * 100}%)`;

export const legsOf = ({ route }: Motion): number => (route ? route.length - 1 : 1);

/** The pieces, each an element of its own so that the browser can slide it without repainting the board. */
export function Pieces({ scene, picture: { pieces, faded }, motion }: Props): JSX.Element {
  const previous = useRef<Token[] | undefined>(undefined);
  const tokens = useMemo(() => trackTokens(previous.current, pieces, scene.cells), [pieces, scene]);
  previous.current = tokens;
  const lifted = useComputed(() => drag.value?.from).value;

  const { seconds, dropped, route } = motion;
  const isSettled = useRef(false);
  const layer = useRef<HTMLDivElement>(null);
  const spotOf = (cell: string): SvgPoint => scene.cells.get(cell) ?? { x: 0, y: 0 };

  useLayoutEffect(() => {
    if (!route || !isSettled.current || matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
    const landings = route.map((cell) => ({ transform: placeAt(spotOf(cell)), easing: 'ease-in-out', zIndex: 3 }));
    const journey = layer.current?.querySelector('.travelling')?.animate(landings, 1000 * seconds * legsOf(motion));
    return () => journey?.cancel();
  }, [route]);
  useLayoutEffect(() => {
    isSettled.current = true;
  }, []);

  return (
    <div ref={layer} class="pieces" aria-hidden="true">
      {tokens.map(({ key, piece, cell, state }) => {
        const travels = state !== 'gone' && cell === route?.at(-1);
        const isFaded = faded.has(cell) || cell === lifted;
        return (
          <div
            key={key}
            class={`piece ${state}${isFaded ? ' faded' : ''}${travels ? ' travelling' : cell === dropped ? ' carried' : ''}`}
            style={{ transform: placeAt(spotOf(cell)) }}
          >
            {/* A new element for each owner, so that a second flip is animated too. */}
            <PieceArt key={piece.side} scene={scene} piece={piece} />
          </div>
        );
      })}
    </div>
  );
}

/** The piece that is being dragged. */
export function DraggedPiece({ scene }: { readonly scene: Scene }): JSX.Element | null {
  if (!drag.value) return null;
  const { piece, x, y } = drag.value;
  return (
    <div class="dragged-piece" style={{ translate: `${x}px ${y}px` }}>
      <PieceArt scene={scene} piece={piece} />
    </div>
  );
}
