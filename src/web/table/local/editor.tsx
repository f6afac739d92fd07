import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Position } from '../../../game/index.ts';
import { Board } from '../../board/board.tsx';
import { marked, plainPicture } from '../../board/picture.ts';
import { Icon, type IconName } from '../../page/icon.tsx';
import { Message } from '../../page/message.tsx';
import { Segments } from '../../page/segments.tsx';
import { giveTurn, put, samePiece, shift } from '../../play/edit.ts';
import { begin } from '../../play/line.ts';
import { flipsFor } from '../../play/match.ts';
import { statusOf } from '../../play/status.ts';
import { say } from '../../tuning.ts';
import { sentenceOf } from '../../words.ts';
import { Room } from '../room.tsx';
import { sceneAtTable } from '../settings.ts';
import { Palette, type Tool } from './palette.tsx';
import '../stage.css';
import '../toolbar.css';
import './editor.css';

/** Why a game cannot begin in a position, if it cannot. */
function objection(position: Position): string | undefined {
  try {
    const line = begin(position.game, String(position));
    return line.position.outcome() && say('alreadyOver', { why: statusOf(line, undefined).headline });
  } catch (error) {
    return sentenceOf(error);
  }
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

  const scene = sceneAtTable(game, flipped);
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
      <div class="paper panel editor">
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
