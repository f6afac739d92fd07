import type { Game, Position } from '../../game/index.ts';

/** What there is to print: the game itself, unless there is position text. */
export function subjectOf(game: Game, text: string | null): Game | Position {
  const position = text?.replaceAll('_', ' ').trim();
  if (!position || position === 'empty') return game;
  return position === 'start' ? game.start() : game.position(position);
}
