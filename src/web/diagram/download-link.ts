import { animationExcess } from '../../draw/link-limits.ts';
import { isPlayable } from './animation.ts';
import { animationPath, picturePath } from './link.ts';
import type { DiagramStore } from './store.ts';
import { WORDS } from './words.ts';

/** Where a file is served, or why the page will not give it. */
export type DownloadLink =
  { readonly path: string; readonly refusal?: undefined } | { readonly path?: undefined; readonly refusal: string };

/** Every download and link comes from here, so that none gives a picture other than the one that was asked for. */
export function downloadLinkOf(store: DiagramStore, format: string): DownloadLink {
  const spec = store.spec.value;
  const fault = store.typed.value?.fault;
  if (fault) return { refusal: WORDS.badPosition(fault) };
  if (format !== 'gif') return { path: picturePath(spec, format) };
  const animation = store.animation.value;
  if (animation.fault) return { refusal: WORDS.badMoves(animation.fault) };
  if (!isPlayable(animation)) return { path: picturePath(spec, format) };
  const excess = animationExcess(animation.frames.length, store.rendered.value);
  return excess ? { refusal: excess } : { path: animationPath(spec, animation) };
}
