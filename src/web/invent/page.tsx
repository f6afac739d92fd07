import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { buttonCssVariables } from '../board/css-variables.ts';
import { Credit } from '../page/credit.tsx';
import { Notice } from '../page/notice.tsx';
import { SiteHeader } from '../page/site-header.tsx';
import { layoutStyle } from '../table/layout.tsx';
import { tuning } from '../tuning.ts';
import { SITE_WORDS } from '../words.ts';
import { EditorPane } from './editor-pane.tsx';
import { Files } from './files.tsx';
import { Pieces } from './pieces.tsx';
import { Play } from './play.tsx';
import { PlaytestPane } from './playtest/pane.tsx';
import { Publish } from './publish.tsx';
import type { WorkshopProps } from './store.ts';
import { WORDS } from './words.ts';
import '../online/online.css';
import './invent.css';
import './play.css';

const PANES = { play: Play, art: Pieces, playtest: PlaytestPane, publish: Publish } as const;
type Tab = keyof typeof PANES;
const TABS = Object.keys(PANES) as Tab[];

/** All that can be done with the draft's game, one thing at a time. */
function PreviewPane({ workshop }: WorkshopProps): JSX.Element {
  const tab = TABS.find((each) => each === workshop.tab.value) ?? 'play';
  const preview = workshop.preview.value;
  const Pane = PANES[tab];

  function step({ key }: KeyboardEvent): void {
    const by = key === 'ArrowRight' ? 1 : key === 'ArrowLeft' ? -1 : 0;
    const next = TABS.at((TABS.indexOf(tab) + by) % TABS.length) ?? tab;
    workshop.showTab(next);
    document.getElementById(`tab-${next}`)?.focus();
  }

  return (
    <section
      class="paper preview-pane"
      aria-label={WORDS.previewPane}
      style={preview && layoutStyle(preview.table.scene.value)}
    >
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
        {preview ? (
          <Pane workshop={workshop} preview={preview} />
        ) : (
          <p class="bare">{workshop.diagnostics.value && WORDS.noBoard}</p>
        )}
      </div>
    </section>
  );
}

export function WorkshopPage({ workshop }: WorkshopProps): JSX.Element {
  const { id, name } = workshop.draft.value;
  useEffect(() => {
    document.title = SITE_WORDS.pageTitle(WORDS.title(name));
  }, [name]);
  return (
    <div class="workshop" style={buttonCssVariables(tuning)}>
      <SiteHeader />
      <main>
        <div class="opening">
          <h1>{WORDS.heading}</h1>
          <p>
            {WORDS.scope} <b>{WORDS.beyondLead}</b> {WORDS.beyond}
          </p>
          <Files workshop={workshop} />
          <Notice notice={workshop.notice} />
        </div>
        <EditorPane key={`editor-pane ${id}`} workshop={workshop} />
        <PreviewPane key={id} workshop={workshop} />
      </main>
      <footer>
        <Credit />
      </footer>
    </div>
  );
}
