import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Scene, sceneOf } from '../../../draw/scene.ts';
import type { Piece, Position } from '../../../game/index.ts';
import { Board } from '../../board/board.tsx';
import { watchPress } from '../../board/drag.ts';
import { marked, plainPicture } from '../../board/picture.ts';
import { PieceArt } from '../../board/piece-art.tsx';
import { Icon, type IconName } from '../../page/icon.tsx';
import { Message } from '../../page/message.tsx';
import { Segments } from '../../page/segments.tsx';
import { giveTurn, heldCount, hold, put, samePiece, shift } from '../../play/edit.ts';
import { begin } from '../../play/line.ts';
import { flipsFor } from '../../play/match.ts';
import { statusOf } from '../../play/status.ts';
import { nameOf, say, tuning } from '../../tuning.ts';
import { sentenceOf } from '../../words.ts';
import { Room } from '../room.tsx';
import { settings } from '../settings.ts';
import './editor.css';

type Tool = Piece | 'move' | 'erase';

/** Why a game cannot begin in a position, if it cannot. */
function objection(position: Position): string | undefined {
  try {
    const line = begin(position.game, String(position));
    return line.position.outcome() && say('alreadyOver', { why: statusOf(line, undefined).headline });
  } catch (error) {
    return sentenceOf(error);
  }
}

interface PaletteProps {
  readonly scene: Scene;
  readonly position: Position;
  readonly tool: Tool;
  onTake(tool: Tool): void;
  onChange(change: () => Position): void;
}

function Palette({ scene, position, tool, onTake, onChange }: PaletteProps): JSX.Element {
  const { game } = position;
  function entry(piece: Piece): JSX.Element {
    const isHeld = typeof tool === 'object' && samePiece(tool, piece);
    const drop = (cell: string | undefined): void => onChange(() => (cell ? put(position, cell, piece) : position));
    const count = heldCount(position, piece);
    return (
      <div key={piece.name}>
        <button
          type="button"
          title={nameOf(piece)}
          aria-label={nameOf(piece)}
          aria-pressed={isHeld}
          onClick={() => onTake(isHeld ? 'move' : piece)}
          onPointerDown={(event) => watchPress(event, piece, undefined, { drop })}
        >
          <PieceArt scene={scene} piece={piece} />
        </button>
        {game.hasHands && !piece.royal && (
          <input
            type="number"
            min={0}
            title={say('hands')}
            aria-label={say('inHand', { piece: nameOf(piece), count })}
            value={count}
            onChange={({ currentTarget }) => onChange(() => hold(position, piece, Number(currentTarget.value)))}
          />
        )}
      </div>
    );
  }
  return (
    <div class="tray">
      {game.sides.map((side) => (
        <fieldset key={side} aria-label={side}>
          {game.pieces(side).map(entry)}
        </fieldset>
      ))}
    </div>
  );
}

interface Props {
  readonly from: Position;
  /** The side to face. */
  readonly side: string | undefined;
  onPlay(position: Position, flipped: boolean): void;
  onCancel(): void;
}

/** Sets up a position by hand, in the table's place. */
export function Editor({ from, side, onPlay, onCancel }: Props): JSX.Element {
  const { game } = from;
  const [position, setPosition] = useState(from);
  const [tool, setTool] = useState<Tool>('move');
  const [held, setHeld] = useState<string>();
  const [flipped, setFlipped] = useState(() => flipsFor(game, side));
  const [fault, setFault] = useState<string>();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const { finish, pieces } = settings.value;
  const scene = sceneOf(game, { orientation: game.sides[flipped ? 1 : 0], coordinates: true, finish, pieces, tuning });
  const standing = useMemo(() => position.pieces(), [position]);
  const refusal = useMemo(() => objection(position), [position]);

  function change(make: () => Position): void {
    setHeld(undefined);
    try {
      setPosition(make());
      setFault(undefined);
    } catch (error) {
      setFault(sentenceOf(error));
    }
  }

  function pick(cell: string): void {
    if (tool === 'erase') change(() => put(position, cell, undefined));
    else if (tool !== 'move') change(() => put(position, cell, samePiece(standing.get(cell), tool) ? undefined : tool));
    else if (held !== undefined) change(() => shift(position, held, cell));
    else if (standing.has(cell)) setHeld(cell);
  }

  const button = (icon: IconName, label: string, act: () => void, isPressed?: boolean): JSX.Element => (
    <button type="button" class="button quiet" aria-pressed={isPressed} onClick={act}>
      <Icon name={icon} />
      {label}
    </button>
  );

  return (
    <Room scene={scene} title={game.name}>
      <div class="stage">
        <Board
          scene={scene}
          picture={marked(plainPicture(standing, standing.keys()), 'selected', [held])}
          label={say('board', { game: game.name })}
          onPick={pick}
          onDrop={(origin, to) => change(() => shift(position, origin, to))}
        />
      </div>
      <div class="panel editor">
        <h2 ref={heading} tabindex={-1}>
          {say('setUp')}
        </h2>
        <p class="how">{say('setUpHow')}</p>
        <Palette scene={scene} position={position} tool={tool} onTake={setTool} onChange={change} />
        <Segments
          legend={say('firstToMove')}
          options={game.sides.map((each) => [each, each])}
          value={position.turn}
          onChange={(turn) => change(() => giveTurn(position, turn))}
        />
        <label>
          <span>{say('position')}</span>
          <input
            value={String(position)}
            spellcheck={false}
            autocapitalize="off"
            onChange={({ currentTarget }) => change(() => game.position(currentTarget.value))}
          />
        </label>
        <footer>
          <p role="status">
            <Message text={fault ?? refusal ?? ''} />
          </p>
          <button type="button" class="button quiet small" onClick={onCancel}>
            {say('cancel')}
          </button>
          <button
            type="button"
            class="button primary small"
            disabled={refusal !== undefined}
            onClick={() => onPlay(position, flipped)}
          >
            {say('start')}
          </button>
        </footer>
      </div>
      <fieldset class="toolbar" aria-label={say('controls')}>
        {button('move', say('moveTool'), () => setTool('move'), tool === 'move')}
        {button('erase', say('eraseTool'), () => setTool('erase'), tool === 'erase')}
        {button('clear', say('clear'), () => change(() => game.empty()))}
        {button('start', say('reset'), () => change(() => game.start()))}
        {button('flip', say('flip'), () => setFlipped(!flipped))}
      </fieldset>
    </Room>
  );
}
