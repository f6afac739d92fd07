import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { idLike, LONGEST_ID, readEdition } from '../../club/game-ids.ts';
import type { GameDetails, GameSummary } from '../../club/schemas/games.ts';
import { MOST_LISTED } from '../../club/sizes.ts';
import { decode } from '../../formats/decode.ts';
import { get, post } from '../online/api.ts';
import { NameField } from '../online/fields.tsx';
import { LinkBox } from '../online/link-box.tsx';
import { beSomebody, loadMe, me } from '../online/me.ts';
import { Field } from '../page/field.tsx';
import { Fault } from '../page/message.tsx';
import { sentenceOf } from '../words.ts';
import { Published } from './published.tsx';
import type { AtBench } from './store.ts';
import { WORDS } from './words.ts';

async function loadMine(): Promise<GameSummary[]> {
  await loadMe();
  return me.value ? (await get<{ games: GameSummary[] }>(`/me/games?limit=${MOST_LISTED}`)).games : [];
}

/** Where a game that has been published from the draft can be found. */
function Doors({ id, text }: { readonly id: string; readonly text: string }): JSX.Element {
  const [source, setSource] = useState<string>();
  useEffect(() => {
    get<GameDetails>(`/games/${id}`).then(
      (game) => setSource(game.source),
      () => undefined,
    );
  }, [id]);
  return (
    <section class="fresh" aria-label={WORDS.published(id)}>
      <h2 aria-live="polite">{WORDS.published(id)}</h2>
      {source !== undefined && source !== decode(text) && <p>{WORDS.behind}</p>}
      <div class="buttons">
        <a class="button small primary" href={`/club?game=${id}`}>
          {WORDS.invite}
        </a>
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

export function Publish({ workshop, bench }: AtBench): JSX.Element {
  const { text, publishedAs } = workshop.draft.value;
  const [typed, setTyped] = useState<string>();
  const [name, setName] = useState('');
  const [mine, setMine] = useState<readonly GameSummary[]>([]);
  const [fault, setFault] = useState<string>();
  const [isSending, setSending] = useState(false);
  const id = typed ?? (publishedAs || idLike(bench.game.name));
  const latest = mine.find((game) => !game.withdrawn && readEdition(game.id)?.id === publishedAs);
  const refresh = (): Promise<void> => loadMine().then(setMine, (error: unknown) => setFault(sentenceOf(error)));
  useEffect(() => void refresh(), []);

  async function publish(event: Event): Promise<void> {
    event.preventDefault();
    const draft = workshop.draft.value.id;
    setFault(undefined);
    setSending(true);
    try {
      await beSomebody(name);
      const game = await post<GameSummary>('/games', { id, source: text });
      if (workshop.draft.value.id === draft) workshop.amend({ publishedAs: readEdition(game.id)?.id ?? '' });
      await refresh();
    } catch (error) {
      setFault(sentenceOf(error));
    }
    setSending(false);
  }

  return (
    <div class="fields single">
      <p>{WORDS.aboutPublishing}</p>
      <form class="in-line" onSubmit={publish}>
        <Field label={WORDS.id}>
          <input
            value={id}
            required
            maxLength={LONGEST_ID}
            autocapitalize="off"
            spellcheck={false}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </Field>
        {!me.value && <NameField value={name} onChange={setName} />}
        <button type="submit" class="button primary" disabled={isSending || !workshop.isCurrent.value}>
          {isSending ? WORDS.publishing : WORDS.publish}
        </button>
      </form>
      {workshop.verdict.value?.isSound === false && <p>{WORDS.mendFirst}</p>}
      <Fault text={fault} />
      {latest && <Doors key={latest.id} id={latest.id} text={text} />}
      {mine.length > 0 && <Published workshop={workshop} games={mine} onChange={refresh} />}
    </div>
  );
}
