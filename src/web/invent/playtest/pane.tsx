import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findingsOf } from '../../../players/playtest/findings.ts';
import { PLAYTEST_DEFAULTS } from '../../../players/playtest/playtest.ts';
import { Field } from '../../page/field.tsx';
import type { PreviewProps } from '../store.ts';
import { WORDS } from '../words.ts';
import { Charts } from './charts.tsx';
import { type PlaytestRun, testedOptions } from './playtester.ts';

const GAMES = [20, PLAYTEST_DEFAULTS.games, 400];
/** `nodes` are the positions that are looked at for a move. */
const DEPTHS = [
  { nodes: 300, name: WORDS.depths.quick },
  { nodes: PLAYTEST_DEFAULTS.nodes, name: WORDS.depths.usual },
  { nodes: 20_000, name: WORDS.depths.deep },
];

/** What is no longer as it was in a run, if anything. */
function changeSince(run: PlaytestRun, { workshop, preview }: PreviewProps): string | undefined {
  if (workshop.hasErrors.value || run.rules !== preview.rules) return WORDS.fileChanged;
  return JSON.stringify(run.options) === JSON.stringify(testedOptions(preview.game)) ? undefined : WORDS.optionsChanged;
}

function Results({ run, ...props }: PreviewProps & { readonly run: PlaytestRun }): JSX.Element {
  const { report, games, nodes, options } = run;
  const isRunning = props.workshop.playtester.isRunning.value;
  const played = report?.games ?? 0;
  const change = changeSince(run, props);
  return (
    <>
      <div class="progress">
        <progress max={games} value={played} aria-label={WORDS.progress} />
        <small role="status" aria-busy={isRunning}>
          {isRunning || played === games ? WORDS.played(played, games) : WORDS.stopped(played, games)}{' '}
          {WORDS.tested(DEPTHS.find((depth) => depth.nodes === nodes)?.name ?? String(nodes), options)}
        </small>
      </div>
      {change && (
        <p class="caution" role="status">
          {change}
        </p>
      )}
      {report && !isRunning && (
        <ul class="findings">
          {findingsOf(report).map((finding) => (
            <li key={finding}>{finding}</li>
          ))}
        </ul>
      )}
      {report && <Charts report={report} isOutdated={change !== undefined} />}
    </>
  );
}

export function PlaytestPane({ workshop, preview }: PreviewProps): JSX.Element {
  const { playtester } = workshop;
  const [run, isRunning] = [playtester.run.value, playtester.isRunning.value];
  const [games, setGames] = useState(run?.games ?? PLAYTEST_DEFAULTS.games);
  const [nodes, setNodes] = useState(run?.nodes ?? PLAYTEST_DEFAULTS.nodes);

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
            {DEPTHS.map((depth) => (
              <option key={depth.nodes} value={depth.nodes}>
                {depth.name}
              </option>
            ))}
          </select>
        </Field>
        <div class="buttons">
          <button
            type="button"
            class="button primary"
            disabled={isRunning || !workshop.isCurrent.value}
            onClick={() => workshop.attempt(() => playtester.start(preview, games, nodes))}
          >
            {WORDS.run}
          </button>
          <button type="button" class="button" disabled={!isRunning} onClick={() => playtester.stop()}>
            {WORDS.stop}
          </button>
        </div>
      </div>
      {workshop.hasErrors.value && <p class="fault">{WORDS.mendToTest}</p>}
      {run && <Results workshop={workshop} preview={preview} run={run} />}
    </div>
  );
}
