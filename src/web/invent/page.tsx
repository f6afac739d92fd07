import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { buttonPaints } from '../board/paints.ts';
import { Credit } from '../page/credit.tsx';
import { Masthead } from '../page/masthead.tsx';
import { Notice } from '../page/notice.tsx';
import { roomStyle } from '../table/room.tsx';
import { tuning } from '../tuning.ts';
import { SITE_WORDS } from '../words.ts';
import { Desk } from './desk.tsx';
import { Files } from './files.tsx';
import { Pieces } from './pieces.tsx';
import { Play } from './play.tsx';
import { PlaytestPane } from './playtest/pane.tsx';
import { Publish } from './publish.tsx';
import type { InWorkshop } from './store.ts';
import { WORDS } from './words.ts';
import '../online/online.css';
import './invent.css';
import './play.css';

const PANES = { play: Play, art: Pieces, playtest: PlaytestPane, publish: Publish } as const;
type Tab = keyof typeof PANES;
const TABS = Object.keys(PANES) as Tab[];

/** All that can be done with the draft's game, one thing at a time. */
function Workbench({ workshop }: InWorkshop): JSX.Element {
  const tab = TABS.find((each) => each === workshop.tab.value) ?? 'play';
  const bench = workshop.bench.value;
  const Pane = PANES[tab];

  function step({ key }: KeyboardEvent): void {
    const by = key === 'ArrowRight' ? 1 : key === 'ArrowLeft' ? -1 : 0;
    const next = TABS.at((TABS.indexOf(tab) + by) % TABS.length) ?? tab;
    workshop.showTab(next);
    document.getElementById(`tab-${next}`)?.focus();
  }

  return (
    <section class="paper workbench" aria-label={WORDS.workbench} style={bench && roomStyle(bench.table.scene.value)}>
      <div class="tabs" role="tablist">
        {TABS.map((each) => (
          <button
            key={each}
            id={`tab-${each}`}
            type="button"
            role="tab"
            aria-selected={each === tab}
            tabindex={each === tab ? 0 : -1}
            onClick={() => workshop.showTab(each)}
            onKeyDown={step}
          >
            {WORDS.tabs[each]}
          </button>
        ))}
      </div>
      <div key={tab} class="scroller tab-panel" role="tabpanel" aria-labelledby={`tab-${tab}`}>
        {bench ? (
          <Pane workshop={workshop} bench={bench} />
        ) : (
          <p class="bare">{workshop.verdict.value && WORDS.noBoard}</p>
        )}
      </div>
    </section>
  );
}

export function WorkshopPage({ workshop }: InWorkshop): JSX.Element {
  const { id, name } = workshop.draft.value;
  useEffect(() => {
    document.title = SITE_WORDS.pageTitle(WORDS.title(name));
  }, [name]);
  return (
    <div class="workshop" style={buttonPaints(tuning)}>
      <Masthead />
      <main>
        <div class="opening">
          <h1>{WORDS.heading}</h1>
          <p>
            {WORDS.scope} <b>{WORDS.beyondLead}</b> {WORDS.beyond}
          </p>
          <Files workshop={workshop} />
          <Notice notice={workshop.notice} />
        </div>
        <Desk key={`desk ${id}`} workshop={workshop} />
        <Workbench key={id} workshop={workshop} />
      </main>
      <footer>
        <Credit />
      </footer>
    </div>
  );
}
