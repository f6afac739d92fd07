import { opponent, type Side } from '../../rules/board/board.ts';
import type { Core } from '../../rules/core/core.ts';
import { isPlaying } from '../../rules/core/generate.ts';
import { winnerBy } from '../../rules/core/make.ts';
import { inCheck } from '../../rules/core/safety.ts';
import { ENDED, HALFMOVE_CLOCK, PHASE, PLAYING, type State, stateAt } from '../../rules/core/state.ts';
import type { Condition, Ending } from '../../rules/definition.ts';
import { countdown, declared, resultOf } from '../../rules/play/outcome.ts';
import { MAX_PLIES } from '../evaluation/attack-maps.ts';
import { type Balance, balanceOf } from '../evaluation/balance.ts';
import type { EvaluationTables } from '../evaluation/tables.ts';
import { MAX_HISTORY_PLIES, WIN } from './bounds.ts';
import { Keys } from './keys.ts';

/** What `enter` says of a game that is not over. */
export const GOES_ON = 2 * WIN;

/** What a player gives to avoid a draw, and the lead that is as good as a whole point, where a win can be less. */
const CONTEMPT = 15;
const POINT = 600;

/** What it gives to avoid a draw that a single capture brings. Otherwise the first side to fall behind would end the game. */
const CONTEMPT_OF_SUDDEN_DRAW = 250;

const NEVER = 1 << 20;
const MAX_BALANCES = 1 << 16;

/** The positions from the game's past down to the one being searched, and the endings that they bring. */
export class SearchHistory {
  /** Of the position last entered. */
  readonly keys: Keys;
  balance!: Balance;
  checked = false;

  readonly #core: Core;
  readonly #evaluationTables: EvaluationTables;
  readonly #balances = new Map<number, Balance>();
  #forces = 0;
  readonly #repeated: Ending | undefined;
  readonly #perpetual: Ending | undefined;
  /** The plies without progress that end the game. */
  readonly progressLimit: number;

  #player: Side = 0;
  #root = 0;
  // For each position: its keys, whose turn it is and whether in check, and the plies left to a standoff.
  readonly #lows = new Int32Array(MAX_HISTORY_PLIES + MAX_PLIES + 1);
  readonly #highs = new Int32Array(this.#lows.length);
  readonly #checkedSides = new Int32Array(this.#lows.length);
  readonly #pliesLeft = new Int32Array(this.#lows.length);
  /** By ply, the earliest position that it can repeat. */
  readonly #horizons = new Int32Array(MAX_PLIES + 2);

  constructor(core: Core, evaluationTables: EvaluationTables) {
    const ending = (type: Condition['type']): Ending | undefined =>
      core.tables.definition.endings.find(({ condition }) => condition.type === type);
    this.#core = core;
    this.#evaluationTables = evaluationTables;
    this.keys = new Keys(core.tables);
    this.#repeated = ending('repeated');
    this.#perpetual = ending('perpetual check');
    this.progressLimit = countOf(ending('plies without progress'));
  }

  /** Loads the core with the last of a game's positions, which is the root. */
  begin(states: readonly State[]): void {
    const core = this.#core;
    states.forEach((state, at) => {
      core.load(state);
      this.#note(at);
    });
    this.#root = states.length - 1;
    this.#player = core.turn;
    this.#pliesLeft[this.#root] = countdown(core)?.plies ?? NEVER;
    this.#horizons[0] = 0;
  }

  /** Takes note of the core's position, and scores it for the side to move if the game ends there. */
  enter(ply: number, afterNullMove: boolean): number {
    const core = this.#core;
    const at = this.#root + ply;
    this.#note(at);
    if (ply === 0) return GOES_ON;
    const { endings, hands } = core.tables.definition;
    const { dead, materialCount: standoff } = this.balance;
    const last = opponent(core.turn);
    this.#horizons[ply] = afterNullMove ? at : this.#horizons[ply - 1]!;
    this.#pliesLeft[at] = standoff < 0 ? NEVER : Math.min(this.#pliesLeft[at - 1]! - 1, countOf(endings[standoff]));
    if (stateAt(PHASE) === ENDED) {
      const { ending, winner } = declared(core)!;
      const isSudden = endings[ending]?.condition.type === 'captures';
      return this.#score(ply, winner, endings[ending]?.points, isSudden ? CONTEMPT_OF_SUDDEN_DRAW : CONTEMPT);
    }
    if (stateAt(PHASE) !== PLAYING) return GOES_ON;
    if (!isPlaying(core)) return this.finalScore(ply);
    if (dead >= 0) return this.#ending(ply, endings[dead], last);
    if (this.#pliesLeft[at]! <= 0) return this.#ending(ply, endings[standoff], last);
    if (stateAt(HALFMOVE_CLOCK) >= this.progressLimit) return this.finalScore(ply);

    // What has been repeated once can be repeated again, so the first return counts as the last.
    const horizon = Math.max(this.#horizons[ply]!, hands ? 0 : at - stateAt(HALFMOVE_CLOCK));
    for (let before = at - 2; before >= horizon; before--)
      if (this.#lows[before] === this.keys.low && this.#highs[before] === this.keys.high)
        return this.#repetition(ply, before);
    return GOES_ON;
  }

  /** The score of a position that is over, by the full rules. */
  finalScore(ply: number): number {
    const core = this.#core;
    const finalScore = resultOf(core, { state: core.state, previous: undefined, checked: false });
    const ending = core.tables.definition.endings.find(({ reason }) => reason === finalScore?.reason);
    return this.#score(ply, finalScore?.winner ?? null, ending?.points);
  }

  #note(at: number): void {
    const core = this.#core;
    const { keys } = this;
    keys.read(core);
    this.checked = stateAt(PHASE) === PLAYING && inCheck(core, core.turn);
    this.#lows[at] = keys.low;
    this.#highs[at] = keys.high;
    this.#checkedSides[at] = 2 * core.turn + (this.checked ? 1 : 0);
    if (keys.forces === this.#forces && this.balance !== undefined) return;
    this.#forces = keys.forces;
    // Two bits fewer keep the key a small integer, which a map finds much sooner.
    let balance = this.#balances.get(keys.forces >> 2);
    if (balance === undefined) {
      if (this.#balances.size === MAX_BALANCES) this.#balances.clear();
      balance = balanceOf(core, this.#evaluationTables);
      this.#balances.set(keys.forces >> 2, balance);
    }
    this.balance = balance;
  }

  #repetition(ply: number, since: number): number {
    if (this.#perpetual) {
      const cycle = this.#checkedSides.subarray(since + 1, this.#root + ply + 1);
      const [first, second] = [!cycle.includes(2), !cycle.includes(0)];
      if (first !== second) return this.#ending(ply, this.#perpetual, first ? 0 : 1);
    }
    return this.#ending(ply, this.#repeated, opponent(this.#core.turn));
  }

  #ending(ply: number, ending: Ending | undefined, subject: Side): number {
    return this.#score(ply, ending ? winnerBy(ending.result, subject) : null, ending?.points);
  }

  #score(ply: number, winner: Side | null, points = 1, contempt = CONTEMPT): number {
    const { turn } = this.#core;
    if (winner === null) return turn === this.#player ? -contempt : contempt;
    const score = points < 1 ? Math.round((2 * points - 1) * POINT) : WIN - ply;
    return winner === turn ? score : -score;
  }
}

function countOf(ending: Ending | undefined): number {
  return ending && 'count' in ending.condition ? ending.condition.count : NEVER;
}
