import { ErrorPage } from '../page/error-page.tsx';
import { mount } from '../page/mount.ts';
import { SITE_WORDS } from '../words.ts';

const TITLE = 'The server is out of reach';
const REASON = 'This page needs it. The games, their rules and Sudoku all work without it.';

document.title = SITE_WORDS.pageTitle(TITLE);
mount(<ErrorPage title={TITLE} reason={REASON} />);
