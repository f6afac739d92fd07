import { batch, signal } from '@preact/signals';
import { RANDOM } from '../../../formats/game-file/options.ts';
import type { Game } from '../../../game/index.ts';
import { startsOf } from '../../../players/opening.ts';
import { playtest } from '../../../players/playtest/playtest.ts';
import type { Playtest } from '../../../players/playtest/report.ts';
import { optionValuesOf } from '../../new-game/option-values.ts';
import { tuning } from '../../tuning.ts';
import type { Preview } from '../preview.ts';
import type { TestedOption } from '../words.ts';

/** Milliseconds between drawings of the charts, while games are coming in. */
const REDRAW = 400;
const MAX_JOBS = 4;

/** A playtest: what it was of, how it was set, and its figures once a game has ended. */
export interface PlaytestRun {
  readonly rules: Preview['rules'];
  readonly options: readonly TestedOption[];
  readonly games: number;
  readonly nodes: number;
  readonly report?: Playtest | undefined;
}

/** The options that are not at their defaults, and those that a playtest draws afresh for each game. */
export function testedOptions(game: Game): TestedOption[] {
  const values = optionValuesOf(game);
  return game.choices.flatMap((choice): TestedOption[] => {
    const value = values[choice.name] ?? choice.default;
    const named = choice.kind === 'values' ? choice.values.find((each) => each.value === value)?.label : undefined;
    return value !== choice.default || value === RANDOM ? [[choice.label, named ?? value]] : [];
  });
}

/** Runs one playtest at a time, on other threads, and keeps its figures while the draft is edited. */
export class Playtester {
  readonly run = signal<PlaytestRun | undefined>(undefined);
  readonly isRunning = signal(false);
  readonly #onReport: (run: PlaytestRun) => void;
  #running: AbortController | undefined;

  /** `onReport` is called whenever there are new figures. */
  constructor(onReport: (run: PlaytestRun) => void) {
    this.#onReport = onReport;
  }

  /** The last run's figures are given up only once this one has some of its own. */
  async start({ rules, game }: Preview, games: number, nodes: number): Promise<void> {
    this.stop();
    const earlier = this.run.value;
    const run: PlaytestRun = { rules, options: testedOptions(game), games, nodes };
    this.#running = new AbortController();
    const { signal } = this.#running;
    let latest: (() => Playtest) | undefined;
    let timer: number | undefined;
    const show = (): void => {
      clearTimeout(timer);
      timer = undefined;
      this.run.value = latest ? { ...run, report: latest() } : earlier;
      if (latest && this.run.value) this.#onReport(this.run.value);
    };
    const onGame = (_played: number, report: () => Playtest): void => {
      latest = report;
      if (!signal.aborted) timer ??= window.setTimeout(show, REDRAW);
    };
    signal.addEventListener('abort', () =>
      batch(() => {
        show();
        this.isRunning.value = false;
      }),
    );
    batch(() => {
      this.run.value = run;
      this.isRunning.value = true;
    });
    try {
      const { createGeneralPlayer } = await import('../../../players/browser.ts');
      const jobs = Math.max(1, Math.min(MAX_JOBS, navigator.hardwareConcurrency - 1));
      await playtest(startsOf(game), () => createGeneralPlayer({ tuning }), { games, nodes, jobs, signal, onGame });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.stop();
    }
  }

  /** The games that have been played still count. */
  stop(): void {
    this.#running?.abort();
  }
}
