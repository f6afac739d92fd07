import type { Position } from '../../game/position.ts';
import { BoardwrightError } from '../../rules/error.ts';
import type { Advice, Effort, Player } from '../types.ts';
import { readGo } from './go.ts';
import { writeInfo } from './info.ts';
import { uciText } from './moves.ts';

export interface SearchContext {
  readonly player: Player;
  readonly position: Position;
  readonly skill: number;
  readonly namesPartner: boolean;
  write(line: string): void;
}

/** A GUI may play on where the rules have called a draw, so forget the repetitions and the count that led to it. */
function playingOn(position: Position): Position {
  if (!position.outcome() || position.moves().length === 0) return position;
  return position.game.position(
    String(position).replace(/ \d+( \d+)$| quiet=\d+/, (_, move) => (move ? ` 0${move}` : '')),
  );
}

/** One `go`, which always ends in one `bestmove`. */
export class Search {
  readonly done: Promise<void>;
  readonly #context: SearchContext;
  readonly #limits: Effort & { readonly seconds: number };
  readonly #abort = new AbortController();
  /** Settles when the move may be sent. After `go infinite` or `go ponder`, that waits for the GUI. */
  readonly #released: Promise<void>;
  #release = (): void => {};
  #isHeld: boolean;
  #isStopped = false;
  #best: Advice | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(words: readonly string[], context: SearchContext) {
    const { position } = context;
    this.#context = context;
    this.#limits = readGo(words, position.turn === position.game.sides[0]);
    this.#isHeld = words.includes('infinite') || words.includes('ponder');
    this.#released = new Promise((resolve) => (this.#release = resolve));
    if (!this.#isHeld) this.#release();
    this.done = this.#run();
  }

  /** Whether nothing but the GUI would end it. */
  get isEndless(): boolean {
    const { seconds, nodes, depth } = this.#limits;
    return this.#isHeld || (seconds === Infinity && !nodes && !depth);
  }

  /** Ends it as soon as there is a move to give. */
  stop(): void {
    this.#isStopped = true;
    this.#release();
    if (this.#best) this.#abort.abort();
  }

  /** The move that it was pondering on has been played, so its clock starts. */
  hit(): void {
    this.#isHeld = false;
    this.#release();
    const { seconds } = this.#limits;
    if (seconds < Infinity) this.#timer ??= setTimeout(() => this.stop(), seconds * 1000).unref();
  }

  async #run(): Promise<void> {
    const { player, position, skill, namesPartner, write } = this.#context;
    const began = performance.now();
    const note = (advice: Advice): void => {
      this.#best = advice;
      write(writeInfo(advice, performance.now() - began, namesPartner));
      if (this.#isStopped) this.#abort.abort();
    };
    const effort = { ...this.#limits, skill, ...(this.#isHeld && { seconds: Infinity }) };
    try {
      const history = { start: playingOn(position), actions: [] };
      note(await player.choose(history, effort, { signal: this.#abort.signal, onProgress: note }));
    } catch (error) {
      if (error instanceof BoardwrightError) write(`info string ${error.message}`);
      else if (!this.#abort.signal.aborted) throw error;
    }
    await this.#released;
    clearTimeout(this.#timer);
    const action = this.#best?.action ?? position.moves()[0];
    write(`bestmove ${action ? uciText(action, namesPartner) : '0000'}`);
  }
}
