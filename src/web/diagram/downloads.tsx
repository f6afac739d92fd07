import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { downloadFrom } from '../page/download.ts';
import { Icon } from '../page/icon.tsx';
import { Message } from '../page/message.tsx';
import { sentenceOf } from '../words.ts';
import type { DownloadLink } from './download-link.ts';
import { WORDS } from './words.ts';

export interface Download {
  /** What its button shows, and what it is called aloud. */
  readonly text: string;
  readonly label: string;
  readonly offer: DownloadLink;
  readonly file: string;
}

/** Buttons that fetch files, with the reason beneath them if one is refused or fails. */
export function Downloads({ downloads }: { readonly downloads: readonly Download[] }): JSX.Element {
  const [awaited, setAwaited] = useState<readonly string[]>([]);
  const [failure, setFailure] = useState<{ offer: DownloadLink; reason: string } | undefined>(undefined);
  // A reason holds only for as long as the picture is the one that failed.
  const holds = downloads.some(
    ({ offer }) => offer.path === failure?.offer.path && offer.refusal === failure?.offer.refusal,
  );
  const reason = holds ? failure?.reason : undefined;

  async function fetchFile({ offer, file }: Download): Promise<void> {
    if (offer.refusal !== undefined) return setFailure({ offer, reason: offer.refusal });
    const { path } = offer;
    if (awaited.includes(path)) return;
    setFailure(undefined);
    setAwaited((paths) => [...paths, path]);
    await downloadFrom(path, file).catch((error) => setFailure({ offer, reason: sentenceOf(error) }));
    setAwaited((paths) => paths.filter((each) => each !== path));
  }

  return (
    <>
      <div class="downloads">
        {downloads.map((each) => (
          <button
            key={each.text}
            type="button"
            class="button small primary"
            aria-label={each.label}
            onClick={() => fetchFile(each)}
          >
            <Icon name="download" />
            {each.text}
          </button>
        ))}
      </div>
      <p class={awaited.length > 0 ? 'hint' : 'unseen'} role="status">
        {awaited.length > 0 && WORDS.making}
      </p>
      {reason && (
        <p class="hint fault" role="alert">
          <Message text={reason} />
        </p>
      )}
    </>
  );
}
