import type { ArrowColour } from '../../formats/tuning/types.ts';

/** An arrow that a person has drawn. With both ends on one cell, it is a circle. */
export interface Arrow {
  readonly from: string;
  readonly to: string;
  readonly colour: ArrowColour;
}

/** Draws an arrow. Over one that is there already it changes the colour, or if that is the same, erases it. */
export function toggled(arrows: readonly Arrow[], arrow: Arrow): Arrow[] {
  const old = arrows.find(({ from, to }) => from === arrow.from && to === arrow.to);
  const others = arrows.filter((each) => each !== old);
  return old?.colour === arrow.colour ? others : [...others, arrow];
}
