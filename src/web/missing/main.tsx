import { ErrorPage } from '../page/error-page.tsx';
import { mount } from '../page/mount.ts';
import { SITE_WORDS } from '../words.ts';

document.title = SITE_WORDS.pageTitle(SITE_WORDS.missing);
mount(<ErrorPage title={SITE_WORDS.missing} reason={SITE_WORDS.missingWhy} />);
