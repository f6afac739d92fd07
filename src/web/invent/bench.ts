import type { FileSpec } from '../../formats/game-file/schema.ts';
import type { Game } from '../../game/index.ts';
import { openStored } from '../../game/stored.ts';
import { begin, type Line } from '../play/line.ts';
import type { Match } from '../play/match.ts';
import { LocalGame } from '../table/local/local-game.ts';
import { TableStore } from '../table/store.ts';
import { carry } from './carry.ts';
import { WORDS } from './words.ts';

let benches = 0;

function carryMatch({ line, versus, flipped }: Match, game: Game): Match {
  const side = game.sides[line.game.sides[0] === versus?.side ? 0 : 1];
  return { line: carry(line, game), versus: versus && { ...versus, side }, flipped };
}

/** One sound state of a draft, on a table. */
export class Bench {
  readonly key = ++benches;
  readonly file: FileSpec;
  readonly session: LocalGame;
  readonly table: TableStore;
  /** The line as it was taken over, and as it stood under the rules before, if it has come to the same ply. */
  readonly change: { readonly now: Line; readonly before: Line } | undefined;

  /** It goes on with the game that was being played on the bench before it. */
  constructor(file: FileSpec, earlier?: Bench) {
    const game = openStored(undefined, file);
    const old = earlier?.session.match;
    const match = old ? carryMatch(old, game) : { line: begin(game), versus: undefined, flipped: false };
    const lost = (old?.line.steps.length ?? 0) - match.line.steps.length;
    this.file = file;
    this.session = new LocalGame(match);
    this.table = new TableStore(this.session);
    this.change = old && lost === 0 ? { now: match.line, before: old.line } : undefined;
    if (lost > 0) this.session.notice.value = WORDS.takenBack(old?.line.steps.at(-lost)?.action.text ?? '');
  }

  get game(): Game {
    return this.session.line.value.game;
  }

  close(): void {
    this.table.close();
    this.session.close();
  }
}
