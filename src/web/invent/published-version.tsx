import type { JSX } from 'preact';
import type { GameSummary } from '../../club/schemas/games.ts';
import { LinkBox } from '../online/link-box.tsx';
import { PUBLISH_WORDS as WORDS } from './words.ts';

interface Props {
  readonly game: GameSummary;
  /** Whether the draft has changed since. */
  readonly isBehind: boolean;
}

/** The version that was published from the draft, and where it can be found. */
export function PublishedVersion({ game: { id, withdrawn }, isBehind }: Props): JSX.Element {
  const heading = withdrawn ? WORDS.isWithdrawn(id) : WORDS.published(id);
  return (
    <section class={withdrawn ? 'fresh withdrawn' : 'fresh'} aria-label={heading}>
      <h2 aria-live="polite">{heading}</h2>
      {withdrawn && <p>{WORDS.aboutWithdrawn}</p>}
      {isBehind && <p>{WORDS.behind}</p>}
      <div class="buttons">
        {!withdrawn && (
          <a class="button small primary" href={`/club?game=${id}`}>
            {WORDS.invite}
          </a>
        )}
        {(['play', 'rules', 'print', 'diagram'] as const).map((page) => (
          <a key={page} class="button small" href={`/${page}/${id}`}>
            {WORDS.pages[page]}
          </a>
        ))}
      </div>
      <LinkBox label={WORDS.link} path={`/play/${id}`} />
    </section>
  );
}
