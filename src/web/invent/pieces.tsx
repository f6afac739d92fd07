import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { humanise } from '../../formats/words.ts';
import type { Art, Piece } from '../../game/index.ts';
import { ART } from '../../rules/art.ts';
import { PieceArt } from '../board/piece-art.tsx';
import { Segments } from '../page/segments.tsx';
import type { PreviewProps } from './store.ts';
import { WORDS } from './words.ts';

/** The drawings that a piece may have. Picking one writes it into the draft. */
export function Pieces({ workshop, preview: { game, table } }: PreviewProps): JSX.Element {
  const scene = table.scene.value;
  const [chosen, setChosen] = useState('');
  const kinds = game.pieces(game.sides[0]);
  const piece = (kinds.find(({ name }) => name === chosen) ?? kinds[0]) as Piece;
  const looks = useMemo(
    () => [undefined, ...ART].map((art) => ({ art, pair: game.sides.map((side) => ({ ...piece, side, art })) })),
    [piece],
  );

  async function pick(art: Art | undefined): Promise<void> {
    const { withArt } = await import('./set-value.ts');
    const text = withArt(workshop.draft.value.text, piece.name, art ?? null);
    if (text === undefined) throw new Error(WORDS.noPlaceForArt(piece.name, String(art ?? null)));
    workshop.write(text);
  }

  return (
    <div class="fields single">
      <Segments
        legend={WORDS.piece}
        class="kinds"
        options={kinds.map((kind) => [kind.name, [<PieceArt key="art" scene={scene} piece={kind} />, kind.name]])}
        value={piece.name}
        onChange={setChosen}
      />
      <fieldset>
        <legend>{WORDS.artFor(piece.name)}</legend>
        <div class="gallery">
          {looks.map(({ art, pair }) => (
            <button
              key={art}
              type="button"
              aria-pressed={art === piece.art}
              onClick={() => workshop.attempt(() => pick(art))}
            >
              <span>
                {pair.map((each) => (
                  <PieceArt key={each.side} scene={scene} piece={each} />
                ))}
              </span>
              {art ? humanise(art) : WORDS.disc}
            </button>
          ))}
        </div>
      </fieldset>
    </div>
  );
}
