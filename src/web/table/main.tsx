import { DeadEnd } from '../page/dead-end.tsx';
import { gameOfPage } from '../page/find-game.ts';
import { mount } from '../page/mount.ts';
import { loadTuning } from '../tuning.ts';
import { SITE_WORDS, sentenceOf } from '../words.ts';
import { keptGame } from './local/keeping.ts';
import { LocalTable } from './local/local-table.tsx';
import { loadSettings } from './settings.ts';

try {
  const [game] = await Promise.all([gameOfPage(), loadTuning()]);
  document.title = SITE_WORDS.pageTitle(game.name);
  const fault = loadSettings();
  const session = keptGame(game);
  session.notice.value ??= fault;
  mount(<LocalTable session={session} />);
} catch (error) {
  mount(<DeadEnd title={SITE_WORDS.broken} reason={sentenceOf(error)} />);
}
