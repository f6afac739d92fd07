import { DeadEnd } from '../page/dead-end.tsx';
import { mount } from '../page/mount.ts';
import { SITE_WORDS } from '../words.ts';

document.title = SITE_WORDS.pageTitle(SITE_WORDS.missing);
mount(<DeadEnd title={SITE_WORDS.missing} reason={SITE_WORDS.missingWhy} />);
