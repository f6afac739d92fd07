import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { scopeOf } from '../page/address-scope.ts';
import { copyField } from '../page/clipboard.ts';
import { Message } from '../page/message.tsx';
import { isPlayable } from './animation.ts';
import { downloadLinkOf } from './download-link.ts';
import { Downloads } from './downloads.tsx';
import { htmlOf, markdownOf } from './embed.ts';
import { Radios } from './radios.tsx';
import { FORMATS } from './spec.ts';
import type { DiagramProps } from './store.ts';
import { WORDS } from './words.ts';

const DOWNLOADS = ['svg', 'png', 'pdf', 'gif'] as const;

function Snippet({ label, text }: { readonly label: string; readonly text: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [attempt, setAttempt] = useState<{ text: string; copied: boolean } | undefined>(undefined);
  const copied = attempt?.text === text ? attempt.copied : undefined;
  async function copy(): Promise<void> {
    if (field.current) setAttempt({ text, copied: await copyField(field.current) });
  }
  return (
    <div class="snippet">
      <label for={label}>{label}</label>
      <input ref={field} id={label} class="code" readOnly value={text} onFocus={() => field.current?.select()} />
      <button
        type="button"
        class="button small"
        aria-label={WORDS.copyWhat(label)}
        onClick={copy}
        onBlur={() => copied && setAttempt(undefined)}
      >
        {copied ? WORDS.copied : WORDS.copy}
      </button>
      <p class={copied === false ? 'hint fault' : 'unseen'} role="status">
        {copied !== undefined && (copied ? WORDS.copiedWhat(label) : WORDS.copyByHand)}
      </p>
    </div>
  );
}

/** A picture's URL, alone and as markup. */
function Links({ store, path, alt }: DiagramProps & { readonly path: string; readonly alt: string }): JSX.Element {
  const url = store.root + path;
  const reach = scopeOf(url);
  return (
    <>
      <Snippet label={WORDS.snippets.url} text={url} />
      <Snippet label={WORDS.snippets.markdown} text={markdownOf(url, alt)} />
      <Snippet label={WORDS.snippets.html} text={htmlOf(url, alt, store.rendered.value)} />
      {reach !== 'world' && (
        <p class="caution" role="note">
          <Message text={`${WORDS.reach[reach](new URL(url).hostname)} ${WORDS.remedy}`} />
        </p>
      )}
    </>
  );
}

/** The picture's downloads and links. */
export function ShareCard({ store }: DiagramProps): JSX.Element {
  const spec = store.spec.value;
  const animation = store.animation.value;
  const { game } = spec.position;
  const words =
    spec.format === 'gif' && isPlayable(animation)
      ? WORDS.animated(spec.title.trim() || game.name, animation.moves)
      : store.rendered.value.words;
  const alt = spec.alt ?? words;
  const link = downloadLinkOf(store, spec.format);
  const downloads = DOWNLOADS.map((format) => ({
    text: format.toUpperCase(),
    label: WORDS.downloadAs(format.toUpperCase()),
    offer: downloadLinkOf(store, format),
    file: `${game.id}.${format}`,
  }));

  return (
    <section class="paper card" aria-labelledby="share">
      <h2 id="share">{WORDS.share}</h2>
      <Downloads downloads={downloads} />
      <div class="entry">
        <div class="caption">
          <label for="alt">{WORDS.alt}</label>
          {spec.alt !== undefined && (
            <button type="button" onClick={() => store.set({ alt: undefined })}>
              {WORDS.describe}
            </button>
          )}
        </div>
        <textarea
          id="alt"
          rows={4}
          value={alt}
          onInput={({ currentTarget }) => store.set({ alt: currentTarget.value }, 'alt')}
        />
      </div>
      <Radios
        label={WORDS.format}
        values={FORMATS}
        value={spec.format}
        wordsOf={(format) => format.toUpperCase()}
        onChange={(format) => store.set({ format })}
      />
      {link.refusal === undefined ? (
        <Links store={store} path={link.path} alt={alt} />
      ) : (
        <p class="hint fault">
          <Message text={link.refusal} />
        </p>
      )}
    </section>
  );
}
