import { DeadEnd } from '../page/dead-end.tsx';
import { gameOfPage } from '../page/find-game.ts';
import { mount } from '../page/mount.ts';
import { loadTuning } from '../tuning.ts';
import { SITE_WORDS, sentenceOf } from '../words.ts';
import { Reading } from './reading.ts';
import { RulesPage } from './rules-page.tsx';
import { WORDS } from './words.ts';

try {
  const [game] = await Promise.all([gameOfPage(), loadTuning()]);
  document.title = SITE_WORDS.pageTitle(WORDS.heading(game.name));
  mount(<RulesPage reading={new Reading(game)} />);
  // The browser looked for the address's section before there was one.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
} catch (error) {
  mount(<DeadEnd title={WORDS.broken} reason={sentenceOf(error)} />);
}
