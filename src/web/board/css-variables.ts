import { memo } from '../../draw/memo.ts';
import type { Scene } from '../../draw/scene.ts';
import type { Tuning } from '../../formats/tuning/types.ts';

/** The tuning's marks as CSS variables: `--last-move` is a colour, and `--last-move-wash` has its opacity too. */
export const boardCssVariables = memo(({ tuning, theme }: Scene): Readonly<Record<string, string>> => {
  const variables: Record<string, string> = {};
  for (const [mark, { colour, opacity }] of Object.entries({ ...tuning.marks, lastMove: theme.lastMove })) {
    const name = `--${mark.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
    variables[name] = colour;
    variables[`${name}-wash`] = `color-mix(in srgb, ${colour} ${100 * opacity}%, transparent)`;
  }
  return variables;
});

/** The colours of buttons, as CSS variables. */
export const buttonCssVariables = ({
  buttons: { plain, chosen, pressed },
}: Tuning): Readonly<Record<string, string>> => ({
  '--plain': plain.colour,
  '--on-plain': plain.label,
  '--picked': chosen.colour,
  '--on-picked': chosen.label,
  '--pressed': pressed.colour,
  '--on-pressed': pressed.label,
});
