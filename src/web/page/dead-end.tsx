import type { JSX } from 'preact';
import { SITE_WORDS } from '../words.ts';
import { Masthead } from './masthead.tsx';

/** A page that has only bad news, and the way home. */
export function DeadEnd({ title, reason }: { readonly title: string; readonly reason: string }): JSX.Element {
  return (
    <>
      <Masthead />
      <main class="dead-end">
        <h1>{title}</h1>
        <p>{reason}</p>
        <a class="button primary" href="/">
          {SITE_WORDS.seeGames}
        </a>
      </main>
    </>
  );
}
