import type { JSX } from 'preact';
import { draftOf } from '../new-game/draft.ts';
import { OptionsButton } from '../new-game/options-button.tsx';
import { Icon } from '../page/icon.tsx';
import { Notice } from '../page/notice.tsx';
import { begin } from '../play/line.ts';
import { MoveList, Scribe } from '../table/move-list.tsx';
import { Prompt } from '../table/prompt.tsx';
import { Seat } from '../table/seat.tsx';
import { Stage } from '../table/stage.tsx';
import { Toolbar } from '../table/toolbar.tsx';
import { tuning } from '../tuning.ts';
import { LegalMoves } from './legal-moves.tsx';
import type { AtBench } from './store.ts';
import { WORDS } from './words.ts';

/** Who has the other side, and the ways to begin again. */
function Controls({ bench: { session, table, game } }: AtBench): JSX.Element {
  const versus = session.versus.value;
  const restart = (chosen = game.withOptions(draftOf(game))): boolean =>
    table.attempt(() => session.start({ ...session.match, line: begin(chosen) }));
  function oppose(strength: string): void {
    const side = versus?.side ?? session.line.value.position.turn;
    session.versus.value = strength ? { side, strength } : undefined;
  }
  return (
    <div class="controls">
      <label class="field">
        <span class="unseen">{WORDS.opponent}</span>
        <select value={versus?.strength ?? ''} onChange={({ currentTarget }) => oppose(currentTarget.value)}>
          <option value="">{WORDS.bothSides}</option>
          {Object.entries(tuning.strengths).map(([id, { name }]) => (
            <option key={id} value={id}>
              {WORDS.against(name)}
            </option>
          ))}
        </select>
      </label>
      <OptionsButton game={game} label={WORDS.options} accept={WORDS.restart} class="small" onAccept={restart} />
      <button type="button" class="button small" onClick={() => restart()}>
        <Icon name="start" />
        {WORDS.restart}
      </button>
    </div>
  );
}

/** The draft's board, to be played on at once. */
export function Play(props: AtBench): JSX.Element {
  const { table, session, game, key } = props.bench;
  return (
    <div key={key} class="play">
      <Controls {...props} />
      <div class="tabletop">
        <Stage store={table} />
      </div>
      {game.sides.map((side) => (
        <Seat key={side} store={table} side={side} />
      ))}
      <div class="paper panel">
        <Prompt store={table} />
        <Notice notice={session.notice} />
        <LegalMoves {...props} />
        <div class="leaves">
          <MoveList store={table} />
          <Scribe store={table} />
        </div>
      </div>
      <Toolbar store={table} />
    </div>
  );
}
