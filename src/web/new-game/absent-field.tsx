import type { JSX } from 'preact';
import { sceneOf } from '../../draw/scene.ts';
import { splitValue } from '../../formats/game-file/options.ts';
import type { Game } from '../../game/index.ts';
import { PieceArt } from '../board/piece-art.tsx';
import { say } from '../tuning.ts';
import type { FieldProps } from './option-values.ts';

interface Props extends FieldProps<'absent'> {
  /** The game with nobody left out. */
  readonly full: Game;
}

/** The value of an option of absent pieces, with one more cell left out, or put back. */
export const toggled = (absent: readonly string[], cell: string): string =>
  (absent.includes(cell) ? absent.filter((each) => each !== cell) : [...absent, cell]).join(',');

/** A side's pieces in the rows where they start. Pressing one leaves it out. */
export function AbsentField({ choice: { owner, keep }, value, onChange, full }: Props): JSX.Element {
  const scene = sceneOf(full);
  const own = [...full.start().pieces()].filter(([, { side }]) => owner === undefined || side === owner);
  const absent = splitValue(value).filter((cell) => scene.cells.has(cell));
  const rankOf = (axis: 'x' | 'y'): ((cell: string) => number) => {
    const at = (cell: string): number => Math.round(scene.cells.get(cell)?.[axis] ?? 0);
    const places = [...new Set(own.map(([cell]) => at(cell)))].sort((one, other) => one - other);
    return (cell) => places.indexOf(at(cell)) + 1;
  };
  const [columnOf, rowOf] = [rankOf('x'), rankOf('y')];

  return (
    <>
      <small class="how">{say('leaveOut')}</small>
      <div class="absent-pieces">
        {own.map(([cell, piece]) => (
          <button
            key={cell}
            type="button"
            style={{ gridArea: `${rowOf(cell)} / ${columnOf(cell)}` }}
            aria-label={say('leaveOutPiece', { piece: piece.title, cell })}
            aria-pressed={absent.includes(cell)}
            disabled={keep.includes(piece.name)}
            onClick={() => onChange(toggled(absent, cell))}
          >
            <PieceArt scene={scene} piece={piece} />
          </button>
        ))}
      </div>
    </>
  );
}
