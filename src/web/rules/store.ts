import { type Signal, signal } from '@preact/signals';
import { type Scene, sceneOf } from '../../draw/scene.ts';
import { optionsIn } from '../../formats/game-file/choice.ts';
import type { Game } from '../../game/index.ts';
import { encodeQuery } from '../page/query.ts';
import { tuning } from '../tuning.ts';
import { sentenceOf } from '../words.ts';
import { WORDS } from './words.ts';

type Chosen = Readonly<Record<string, string>>;

/** The game whose rules are being read, under the options that the reader has chosen. The address keeps them. */
export class RulesStore {
  readonly game: Signal<Game>;
  readonly notice: Signal<string | undefined> = signal(undefined);
  /** Only those that differ from the usual. A number that the game drew by itself is not among them. */
  chosen: Chosen = {};

  constructor(game: Game) {
    this.game = signal(game);
    const linked = optionsIn(game, new URLSearchParams(location.search));
    if (Object.keys(linked).length > 0) this.choose(linked);
  }

  get query(): string {
    return encodeQuery(new URLSearchParams(this.chosen));
  }

  sceneFor(side: string): Scene {
    return sceneOf(this.game.value, { orientation: side, tuning });
  }

  choose(changes: Chosen): void {
    const { choices } = this.game.value;
    const isUsual = (name: string, value: string): boolean =>
      choices.some((choice) => choice.name === name && choice.default === value);
    const chosen = Object.entries({ ...this.chosen, ...changes }).filter(([name, value]) => !isUsual(name, value));
    this.#adopt(Object.fromEntries(chosen));
  }

  reset(): void {
    this.#adopt({});
  }

  #adopt(chosen: Chosen): void {
    try {
      const game = this.game.value.withOptions(chosen);
      this.chosen = chosen;
      this.game.value = game;
      this.notice.value = undefined;
      history.replaceState(null, '', location.pathname + this.query + location.hash);
    } catch (error) {
      this.notice.value = WORDS.badOptions(sentenceOf(error));
    }
  }
}
