/** The pieces of one diagram. A server draws each position once, so all that does not vary is written beforehand. */
import type { Piece } from '../game/types.ts';
import type { PieceList } from './describe.ts';
import { escapeText, num } from './markup.ts';
import { flatString, memo } from './memo.ts';
import type { SharedStyle } from './palette.ts';
import type { Scene, Sprite } from './scene.ts';

/** A kind of piece in one picture. */
interface PieceGroup extends PieceList {
  readonly sprite: Sprite;
  cells: string;
  uses: string;
}

/** What is written of a cell. */
interface CellText {
  /** Escaped. */
  readonly name: string;
  /** The same, to go on a list. */
  readonly next: string;
  /** A `<use>` of a piece that stands on it. */
  readonly useOf: (sprite: Sprite) => string;
}

const textsOf = memo((scene: Scene): ReadonlyMap<string, CellText> => {
  const texts = Array.from(scene.cells, ([cell, { x, y }]): [string, CellText] => {
    const name = escapeText(cell);
    const useOf = memo(({ id }: Sprite) => flatString('<use href="#', id, `" x="${num(x)}" y="${num(y)}"/>`));
    return [cell, { name, next: flatString(', ', name), useOf }];
  });
  return new Map(texts);
});

const titleOf = memo(({ title }: Piece): string => escapeText(title));

/** The pieces on the board by kind, in the order in which they first appear. Their words are escaped. */
export function groupPieces(scene: Scene, pieces: ReadonlyMap<string, Piece>): PieceGroup[] {
  const known = textsOf(scene);
  const groups: PieceGroup[] = [];
  const kinds: Piece[] = [];
  for (const [cell, piece] of pieces) {
    const text = known.get(cell);
    if (!text) continue;
    const index = kinds.indexOf(piece);
    const group = index < 0 ? undefined : groups[index];
    if (group) {
      group.cells += text.next;
      group.uses += text.useOf(group.sprite);
    } else {
      const sprite = scene.sprite(piece);
      kinds.push(piece);
      groups.push({ side: piece.side, title: titleOf(piece), sprite, cells: text.name, uses: text.useOf(sprite) });
    }
  }
  return groups;
}

const openGroupOf = memo(({ attributes }: SharedStyle): string => flatString('<g', attributes, '>'));

function sharedStylesOf(sprites: readonly Sprite[]): SharedStyle[] {
  const styles: SharedStyle[] = [];
  for (const { sharedStyle } of sprites) if (!styles.includes(sharedStyle)) styles.push(sharedStyle);
  return styles;
}

/** The pieces in their places, grouped by shared style. */
export function drawPieces(groups: readonly PieceGroup[]): string {
  let markup = '';
  for (const sharedStyle of sharedStylesOf(groups.map(({ sprite }) => sprite))) {
    markup += openGroupOf(sharedStyle);
    for (const { sprite, uses } of groups) if (sprite.sharedStyle === sharedStyle) markup += uses;
    markup += '</g>';
  }
  return markup;
}

/** The definitions of some sprites and their shared styles, each once, after the credit for their art. */
export function defineSprites(sprites: readonly Sprite[]): string {
  if (sprites.length === 0) return '';
  const credits: string[] = [];
  const ids: string[] = [];
  // Two shared styles may be of one material, as both sides' tokens are.
  const materials = sharedStylesOf(sprites).map(({ definition }) => definition);
  let definitions = '';
  for (const [index, material] of materials.entries())
    if (materials.indexOf(material) === index) definitions += material;
  for (const { id, definition, credit } of sprites) {
    if (credit && !credits.includes(credit)) credits.push(credit);
    if (!ids.includes(id)) definitions += definition;
    ids.push(id);
  }
  return `${credits.length > 0 ? `<metadata>${credits.join(' ')}</metadata>` : ''}<defs>${definitions}</defs>`;
}
