import type { JSX } from 'preact';
import type { Choice, ForceSlot, Game, Piece } from '../../game/index.ts';
import { definitionOf } from '../../game/internal.ts';
import type { Reading } from './reading.ts';
import { WORDS } from './words.ts';

export type Force = Choice & { readonly kind: 'force' };

/** The variant that a force has in each of its slots. */
function codesOf(game: Game, { name, presets }: Force): readonly string[] {
  const value = game.options[name] ?? '';
  return presets.find((preset) => preset.name === value)?.codes ?? value.split(',');
}

const presetOf = ({ presets }: Force, codes: readonly string[]): string | undefined =>
  presets.find((preset) => String(preset.codes) === String(codes))?.name;

export const presetIn = (game: Game, force: Force): string | undefined => presetOf(force, codesOf(game, force));

/** Whether a slot is a piece's own, or its escape's. */
function belongsTo(game: Game, { name, variants }: ForceSlot, piece: Piece): boolean {
  const rules = definitionOf(game).pieces[piece.side === game.sides[0] ? 0 : 1];
  const escapeName = rules.find((each) => each.name === piece.name)?.escape?.name;
  return name === piece.name || variants.some((variant) => variant.name === escapeName);
}

interface Props {
  readonly reading: Reading;
  /** One kind of piece, of one side or both. */
  readonly pieces: readonly Piece[];
}

/** Lets the reader try the other ways in which a piece may move, where the players choose among several. */
export function Variants({ reading, pieces }: Props): JSX.Element | null {
  const game = reading.game.value;
  const forces = game.choices.filter(
    (choice): choice is Force => choice.kind === 'force' && pieces.some(({ side }) => (choice.owner ?? side) === side),
  );
  const [[force], [piece]] = [forces, pieces];
  if (!force || !piece) return null;

  const pick = (slot: number, code: string): void => {
    const picked = forces.map((each) => {
      const codes = codesOf(game, each).with(slot, code);
      return [each.name, presetOf(each, codes) ?? codes.join(',')];
    });
    reading.choose(Object.fromEntries(picked));
  };
  return (
    <div class="variants">
      {force.slots.map(
        (slot, index) =>
          belongsTo(game, slot, piece) && (
            <label key={slot.name}>
              {WORDS.variants(slot.name, slot.variants.length)}
              <select value={codesOf(game, force)[index]} onChange={(event) => pick(index, event.currentTarget.value)}>
                {slot.variants.map(({ code, name, value }) => (
                  <option key={code} value={code}>
                    {WORDS.variant(name, value)}
                  </option>
                ))}
              </select>
            </label>
          ),
      )}
    </div>
  );
}
