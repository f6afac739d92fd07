import { optionsIn } from '../../draw/print/link.ts';
import { DeadEnd } from '../page/dead-end.tsx';
import { gameOfPage } from '../page/find-game.ts';
import { mount } from '../page/mount.ts';
import { SITE_WORDS, sentenceOf } from '../words.ts';
import { formOf } from './job.ts';
import { PrintPage } from './print-page.tsx';
import { WORDS } from './words.ts';

try {
  const query = new URLSearchParams(location.search);
  const plain = await gameOfPage();
  document.title = SITE_WORDS.pageTitle(WORDS.heading(plain.name));
  mount(<PrintPage game={plain.withOptions(optionsIn(plain, query))} form={formOf(query)} />);
} catch (error) {
  mount(<DeadEnd title={WORDS.broken} reason={sentenceOf(error)} />);
}
