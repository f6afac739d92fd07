import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { buttonCssVariables } from '../board/css-variables.ts';
import { Notice } from '../page/notice.tsx';
import { openPage } from '../page/open.tsx';
import { SiteHeader } from '../page/site-header.tsx';
import { loadTuning, tuning } from '../tuning.ts';
import { sentenceOf } from '../words.ts';
import { ConnectionStatus } from './connection-status.tsx';
import { loadGames } from './games.ts';
import { loadMe, signedOutBecause } from './me.ts';
import type { Socket } from './socket.ts';
import { ONLINE_WORDS } from './words.ts';
import '../page/fields.css';
import './online.css';

/** What last went wrong on the page. */
export const notice = signal<string | undefined>(undefined);

/** Does something for the player, and tells them if it fails. */
export function attempt(work: () => Promise<unknown>): void {
  notice.value = undefined;
  work().catch((error: unknown) => (notice.value = sentenceOf(error)));
}

/** Shows a page once the tuning, `me` and the games are known, or says why it cannot be shown. */
export const openClubPage = (page: () => JSX.Element | Promise<JSX.Element>): Promise<void> =>
  openPage(ONLINE_WORDS.broken, async () => {
    await Promise.all([loadTuning(), loadMe(), loadGames()]);
    notice.value = signedOutBecause.value?.message;
    return page();
  });

interface FrameProps {
  readonly title: ComponentChildren;
  /** A line under the title. */
  readonly lead?: ComponentChildren;
  /** Beside the title. */
  readonly buttons?: ComponentChildren;
  /** Its connection status is shown. */
  readonly socket?: Socket | undefined;
  /** Under the site header. */
  readonly nav?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** What every page of the club has round it. */
export function Frame({ title, lead, buttons, socket, nav, children }: FrameProps): JSX.Element {
  return (
    <div class="club" style={buttonCssVariables(tuning)}>
      <SiteHeader>{socket && <ConnectionStatus socket={socket} />}</SiteHeader>
      {nav}
      <main>
        <div class="heading">
          <div>
            <h1>{title}</h1>
            {lead && <p>{lead}</p>}
          </div>
          {buttons && <div class="buttons">{buttons}</div>}
        </div>
        <Notice notice={notice} />
        {children}
      </main>
    </div>
  );
}

interface PaneProps {
  readonly title: ComponentChildren;
  /** Small words or buttons beside the title. */
  readonly aside?: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A card with a heading. */
export function Pane({ title, aside, class: look = '', children }: PaneProps): JSX.Element {
  const heading = useId();
  return (
    <section class={`paper pane ${look}`} aria-labelledby={heading}>
      <div class="pane-head">
        <h2 id={heading}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
