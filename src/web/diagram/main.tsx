import type { Game } from '../../game/index.ts';
import { loadGames } from '../online/games.ts';
import { findGame } from '../page/find-game.ts';
import { openPage } from '../page/open.tsx';
import { publicRoot } from '../page/public-root.ts';
import { loadTuning } from '../tuning.ts';
import { SITE_WORDS, sentenceOf } from '../words.ts';
import { Builder } from './builder.tsx';
import { loadSaved } from './saved.ts';
import { addressedGame, DiagramStore } from './store.ts';
import { WORDS } from './words.ts';

/** The game to open. An address that asks for nothing becomes that of the diagram that was being made. */
async function resume(): Promise<{ game: Game; fault?: string }> {
  const { current } = loadSaved();
  const isBare = /^\/diagram\/?$/.test(location.pathname + location.search + location.hash);
  if (!isBare || !current) return { game: await findGame(addressedGame()) };
  try {
    const game = await findGame(addressedGame(new URL(current, location.href)));
    history.replaceState(null, '', current);
    return { game };
  } catch (error) {
    return { game: await findGame(addressedGame()), fault: WORDS.notResumed(sentenceOf(error)) };
  }
}

await openPage(SITE_WORDS.broken, async () => {
  void loadGames();
  const [{ game, fault }, root] = await Promise.all([resume(), publicRoot(), loadTuning()]);
  const store = new DiagramStore(game, root);
  if (fault) store.notice.value = fault;
  return <Builder store={store} />;
});
