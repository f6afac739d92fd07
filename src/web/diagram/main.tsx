import { loadGames } from '../online/games.ts';
import { findGame } from '../page/find-game.ts';
import { openPage } from '../page/open.tsx';
import { publicRoot } from '../page/public-root.ts';
import { loadTuning } from '../tuning.ts';
import { SITE_WORDS } from '../words.ts';
import { Builder } from './builder.tsx';
import { addressedGame, DiagramStore } from './store.ts';

await openPage(SITE_WORDS.broken, async () => {
  void loadGames();
  const [game, root] = await Promise.all([findGame(addressedGame()), publicRoot(), loadTuning()]);
  return <Builder store={new DiagramStore(game, root)} />;
});
