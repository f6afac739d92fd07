import type { JSX } from 'preact';
import { SITE_WORDS } from '../words.ts';
import { SiteHeader } from './site-header.tsx';

/** A page with an error message and a link to the home page. */
export function ErrorPage({ title, reason }: { readonly title: string; readonly reason: string }): JSX.Element {
  return (
    <>
      <SiteHeader />
      <main class="error-page">
        <h1>{title}</h1>
        <p>{reason}</p>
        <a class="button primary" href="/">
          {SITE_WORDS.seeGames}
        </a>
      </main>
    </>
  );
}
