/** Every drawing, by name. Pages load the rare ones only for a game that may have them. */
import type { Game } from '../../game/index.ts';
import type { Art } from '../../rules/art.ts';
import { COUNTERS } from './counters.ts';
import { chessmen, type Drawing } from './drawing.ts';
import { FEATHERED } from './feathered.ts';
import { ORTHODOX } from './orthodox.generated.ts';

const COMMON = { ...chessmen(ORTHODOX), ...COUNTERS, ...FEATHERED };

type RareArt = Readonly<Record<Exclude<Art, keyof typeof COMMON>, Drawing>>;

export const DRAWINGS: Partial<Record<Art, Drawing>> = COMMON;

/** For code that cannot wait for `loadArt`, and so imports the rare drawings itself. */
export const provideArt = (rare: RareArt): void => void Object.assign(DRAWINGS, rare);

/** Fetches what a game's pieces need, or with no game, all that there is. Until then they are lettered discs. */
export async function loadArt(game?: Game): Promise<void> {
  const isDrawn = game?.sides.every((side) => game.pieces(side).every(({ art }) => !art || art in DRAWINGS));
  if (!isDrawn) provideArt((await import('./rare.ts')).RARE_ART);
}
