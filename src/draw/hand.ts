import { legible, mix } from './colour.ts';
import type { HandEntry } from './describe.ts';
import { fitHeight, lettering } from './lettering.ts';
import { CELL, circle, num } from './markup.ts';
import type { Scene } from './scene.ts';

/** The height of the tray that holds a side's hand. */
export const HAND_HEIGHT = CELL;

/** A tray as wide as the board, with its upper edge at `top`. It refers to the pieces' definitions. */
export function drawHand(scene: Scene, hand: readonly HandEntry[], top: number): string {
  const { theme, width } = scene;
  const pitch = Math.min(CELL, width / (hand.length + 0.4));
  const scale = (0.85 * pitch) / CELL;
  const shrink = (scale * CELL) / scene.pieceWidth;
  const slots = hand.map((held, index) => ({ ...held, x: pitch * (index + 0.65), y: top + HAND_HEIGHT / 2 }));
  const pieces = slots.map(({ piece, x, y }) => {
    const { id, sharedStyle } = scene.sprite(piece);
    return `<use href="#${id}"${sharedStyle.attributes} transform="translate(${num(x)} ${num(y)}) scale(${num(shrink)})"/>`;
  });
  const counts = slots.map(({ count, x, y }) => ({ text: String(count), x: x + 16 * scale, y: y + 14 * scale }));
  const badges = counts.map(({ x, y }) => circle(x, y, 8.5 * scale)).join('');
  const texts = counts.map(({ text }) => text);
  return (
    `<path fill="${mix(theme.light, theme.dark, 0.45)}" stroke="${theme.frame}" stroke-width="2" ` +
    `d="M1 ${num(top + 1)}H${num(width - 1)}v${HAND_HEIGHT - 2}H1z"/>` +
    pieces.join('') +
    (badges && `<path fill="${theme.frame}" d="${badges}"/>`) +
    lettering(counts, fitHeight(texts, 9 * scale, 14 * scale), legible(theme.frame, theme.ink, theme.lightInk))
  );
}
