import type { JSX } from 'preact';
import type { ForceSlot, Game, Piece } from '../../game/index.ts';
import { definitionOf } from '../../game/internal.ts';
import { codesOf, type Force, withVariant } from '../new-game/force.ts';
import type { RulesStore } from './store.ts';
import { WORDS } from './words.ts';

/** Whether a slot is a piece's own, or its escape's. */
function belongsTo(game: Game, { name, variants }: ForceSlot, piece: Piece): boolean {
  const rules = definitionOf(game).pieces[piece.side === game.sides[0] ? 0 : 1];
  const escapeName = rules.find((each) => each.name === piece.name)?.escape?.name;
  return name === piece.name || variants.some((variant) => variant.name === escapeName);
}

interface Props {
  readonly store: RulesStore;
  /** One kind of piece, of one side or both. */
  readonly pieces: readonly Piece[];
}

/** Lets the reader try the other ways in which a piece may move, where the players choose among several. */
export function Variants({ store, pieces }: Props): JSX.Element | null {
  const game = store.game.value;
  const forces = game.choices.filter(
    (choice): choice is Force => choice.kind === 'force' && pieces.some(({ side }) => (choice.owner ?? side) === side),
  );
  const [[force], [piece]] = [forces, pieces];
  if (!force || !piece) return null;

  const chosenFor = ({ name }: Force): string => game.options[name] ?? '';
  const pick = (slot: number, code: string): void =>
    store.choose(Object.fromEntries(forces.map((each) => [each.name, withVariant(each, chosenFor(each), slot, code)])));
  return (
    <div class="variants">
      {force.slots.map(
        (slot, index) =>
          belongsTo(game, slot, piece) && (
            <label key={slot.name}>
              {WORDS.variants(slot.name, slot.variants.length)}
              <select
                value={codesOf(force, chosenFor(force))[index]}
                onChange={(event) => pick(index, event.currentTarget.value)}
              >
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
