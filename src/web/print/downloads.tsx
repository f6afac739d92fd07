import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { downloadFrom } from '../page/download.ts';
import { Message } from '../page/message.tsx';
import { sentenceOf } from '../words.ts';
import { WORDS } from './words.ts';

const LOOKS = { pdf: 'button primary', svg: 'button' } as const;

interface Props {
  /** The game's id, which names the files. */
  readonly id: string;
  /** The settings. With none, there is nothing to download. */
  readonly query: string | undefined;
}

/** A button for each format, and why the last download failed, for as long as the settings that it had are shown. */
export function Downloads({ id, query }: Props): JSX.Element {
  const [failure, setFailure] = useState<{ readonly query: Props['query']; readonly text: string }>();

  async function save(event: Event, url: string, format: string): Promise<void> {
    event.preventDefault();
    setFailure(undefined);
    try {
      await downloadFrom(url, `${id}.${format}`);
    } catch (error) {
      setFailure({ query, text: sentenceOf(error) });
    }
  }

  return (
    <>
      {failure && failure.query === query && (
        <p role="alert">
          <Message text={failure.text} />
        </p>
      )}
      {Object.entries(LOOKS).map(([format, look]) => {
        const url = `/print/${id}.${format}${query}`;
        return query === undefined ? (
          <button key={format} type="button" class={look} disabled>
            {WORDS.download(format)}
          </button>
        ) : (
          <a key={format} class={look} href={url} download onClick={(event) => save(event, url, format)}>
            {WORDS.download(format)}
          </a>
        );
      })}
    </>
  );
}
