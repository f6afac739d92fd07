import { openPage } from '../page/open.tsx';
import { loadTuning } from '../tuning.ts';
import { SITE_WORDS } from '../words.ts';
import { readJob } from './job.ts';
import { SudokuPrintPage } from './page.tsx';
import { WORDS } from './words.ts';

document.title = SITE_WORDS.pageTitle(WORDS.heading);
await loadTuning();
await openPage(WORDS.broken, async () => <SudokuPrintPage job={readJob(new URLSearchParams(location.search))} />);
