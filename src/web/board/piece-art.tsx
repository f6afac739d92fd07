import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { CELL, type Scene } from '../../draw/scene.ts';
import type { Piece } from '../../game/types.ts';

/** A browser ignores a gradient in a hidden part of the page, so no picture may rely on another's. */
export const withOwnIds = (markup: string, prefix: string): string => markup.replace(/ id="|url\(#/g, `$&${prefix}`);

/** A piece that fills its box. The markup is the drawing code's own, and holds no user's text. */
export function PieceArt({ scene, piece }: { readonly scene: Scene; readonly piece: Piece }): JSX.Element {
  const id = useId();
  const markup = useMemo(() => withOwnIds(scene.sprite(piece).markup, id), [scene, piece, id]);
  return (
    <svg
      class="art"
      viewBox={`${-CELL / 2} ${-CELL / 2} ${CELL} ${CELL}`}
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: markup }}
    />
  );
}
