import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findingsOf } from '../../../players/playtest/findings.ts';
import { PLAYTEST_DEFAULTS } from '../../../players/playtest/playtest.ts';
import { Field } from '../../page/field.tsx';
import type { AtBench } from '../store.ts';
import { WORDS } from '../words.ts';
import { Charts } from './charts.tsx';

const GAMES = [20, PLAYTEST_DEFAULTS.games, 400];
/** The positions that are looked at for a move. */
const DEPTHS = { quick: 300, usual: PLAYTEST_DEFAULTS.nodes, deep: 20_000 } as const;

export function PlaytestPane({ workshop, bench }: AtBench): JSX.Element {
  const { playtester } = workshop;
  const [run, report] = [playtester.run.value, playtester.report.value];
  const [games, setGames] = useState(run?.games ?? PLAYTEST_DEFAULTS.games);
  const [nodes, setNodes] = useState<number>(DEPTHS.usual);

  function toggle(): void {
    if (run?.isRunning) playtester.stop();
    else workshop.attempt(() => playtester.start(bench.file, bench.game, games, nodes));
  }

  return (
    <div class="fields single">
      {!run && <p>{WORDS.aboutPlaytest}</p>}
      <div class="in-line">
        <Field label={WORDS.games}>
          <select value={games} onChange={({ currentTarget }) => setGames(Number(currentTarget.value))}>
            {GAMES.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </Field>
        <Field label={WORDS.thought}>
          <select value={nodes} onChange={({ currentTarget }) => setNodes(Number(currentTarget.value))}>
            {(['quick', 'usual', 'deep'] as const).map((depth) => (
              <option key={depth} value={DEPTHS[depth]}>
                {WORDS.depths[depth]}
              </option>
            ))}
          </select>
        </Field>
        <button type="button" class={run?.isRunning ? 'button' : 'button primary'} onClick={toggle}>
          {run?.isRunning ? WORDS.stop : WORDS.run}
        </button>
      </div>
      {run && (
        <div class="progress">
          <progress max={run.games} value={run.played} aria-label={WORDS.progress} />
          <small role="status" aria-busy={run.isRunning}>
            {WORDS.played(run.played, run.games)} {run.file !== bench.file && <b>{WORDS.outdated}</b>}
          </small>
        </div>
      )}
      {report && !run?.isRunning && (
        <ul class="findings">
          {findingsOf(report).map((finding) => (
            <li key={finding}>{finding}</li>
          ))}
        </ul>
      )}
      {report && <Charts report={report} />}
    </div>
  );
}
