import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { cleanText } from '../../formats/decode.ts';
import { FormError } from '../page/message.tsx';
import { sentenceOf } from '../words.ts';
import { loadPublications, type Publications } from './my-games.ts';
import { PublishForm } from './publish-form.tsx';
import { Published } from './published.tsx';
import { PublishedVersion } from './published-version.tsx';
import type { PreviewProps } from './store.ts';
import { PUBLISH_WORDS as WORDS } from './words.ts';

export function Publish({ workshop, preview }: PreviewProps): JSX.Element {
  const { text, publishedAs } = workshop.draft.value;
  const [known, setKnown] = useState<Publications>();
  const [fault, setFault] = useState<string>();
  const isUnchanged = known?.source === cleanText(text);

  async function refresh(): Promise<void> {
    try {
      setKnown(await loadPublications(workshop.draft.value.publishedAs));
      setFault(undefined);
    } catch (error) {
      setFault(sentenceOf(error));
    }
  }
  // A game may have been published or withdrawn from another tab or device.
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['focus', 'online']) addEventListener(type, refresh, { signal: listening.signal });
    void refresh();
    return () => listening.abort();
  }, [publishedAs]);

  return (
    <div class="fields single">
      <p>{WORDS.about}</p>
      <FormError text={fault} />
      {known && (
        <PublishForm workshop={workshop} preview={preview} {...known} isUnchanged={isUnchanged} onChange={refresh} />
      )}
      {known?.own && <PublishedVersion key={known.own.id} game={known.own} isBehind={!isUnchanged} />}
      {known && known.mine.length > 0 && <Published workshop={workshop} games={known.mine} onChange={refresh} />}
    </div>
  );
}
