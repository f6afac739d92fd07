import { optionsIn } from '../../formats/game-file/choice.ts';
import { lookUpPage } from '../page/find-game.ts';
import { openPage } from '../page/open.tsx';
import { loadTuning } from '../tuning.ts';
import { SITE_WORDS } from '../words.ts';
import { settingsOf } from './job.ts';
import { PrintPage } from './print-page.tsx';
import { WORDS } from './words.ts';

await openPage(WORDS.broken, async () => {
  const query = new URLSearchParams(location.search);
  const [{ game: plain, withdrawn }] = await Promise.all([lookUpPage(), loadTuning()]);
  document.title = SITE_WORDS.pageTitle(WORDS.heading(plain.name));
  return <PrintPage game={plain.withOptions(optionsIn(plain, query))} form={settingsOf(query)} withdrawn={withdrawn} />;
});
