import { lookUpPage } from '../page/find-game.ts';
import { openPage } from '../page/open.tsx';
import { loadTuning } from '../tuning.ts';
import { SITE_WORDS } from '../words.ts';
import { RulesPage } from './rules-page.tsx';
import { RulesStore } from './store.ts';
import { WORDS } from './words.ts';

await openPage(WORDS.broken, async () => {
  const [{ game, withdrawn }] = await Promise.all([lookUpPage(), loadTuning()]);
  document.title = SITE_WORDS.pageTitle(WORDS.heading(game.name));
  return <RulesPage store={new RulesStore(game)} withdrawn={withdrawn} />;
});
// The browser looked for the address's section before there was one.
document.getElementById(location.hash.slice(1))?.scrollIntoView();
