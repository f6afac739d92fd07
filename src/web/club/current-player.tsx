// A player's name, and the private link that carries them to another device.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { post } from '../online/api.ts';
import { NameField } from '../online/fields.tsx';
import { attempt, notice, Pane } from '../online/frame.tsx';
import { LinkBox } from '../online/link-box.tsx';
import { ensurePlayer, loadMe, me } from '../online/me.ts';
import { Dialog } from '../page/dialog.tsx';
import { sentenceOf } from '../words.ts';
import { WORDS } from './words.ts';

async function signIn(key: string): Promise<void> {
  await post('/sessions/from-key', { key });
  await loadMe();
}

/** Signs in by the address's key. Where that would displace another player, it gives the key back to be confirmed. */
export async function followPrivateLink(): Promise<string | undefined> {
  addEventListener('hashchange', () => location.hash.startsWith('#key=') && location.reload());
  const key = new URLSearchParams(location.hash.slice(1)).get('key');
  if (key === null) return undefined;
  history.replaceState(null, '', location.pathname);
  if (me.value) return key;
  await signIn(key).catch((error: unknown) => (notice.value = sentenceOf(error)));
  return undefined;
}

export function SwitchPlayer({ pendingKey }: { readonly pendingKey: string }): JSX.Element | null {
  const [isOpen, setOpen] = useState(true);
  if (!isOpen) return null;
  function submit(): boolean {
    attempt(() => signIn(pendingKey));
    return true;
  }
  return (
    <Dialog title={WORDS.switchTitle} accept={WORDS.switchAccept} onSubmit={submit} onClose={() => setOpen(false)}>
      <p>{WORDS.switchWhy(me.value?.name ?? '')}</p>
    </Dialog>
  );
}

export function CurrentPlayer({ name }: { readonly name: string }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [key, setKey] = useState<string>();
  function rename(event: Event): void {
    event.preventDefault();
    attempt(() => ensurePlayer(typed).then(() => setTyped(undefined)));
  }
  const makeKey = (): void => attempt(async () => setKey((await post<{ key: string }>('/me/key')).key));
  return (
    <Pane title={WORDS.you}>
      <form onSubmit={rename}>
        <div class="fields">
          <NameField value={typed ?? name} onChange={setTyped} />
          {key && <LinkBox label={WORDS.privateLink} path={`/club#key=${key}`} />}
          {key && <p>{WORDS.privateWhy}</p>}
        </div>
        <div class="buttons pane-foot">
          <a class="button small" href="/account">
            {WORDS.register}
          </a>
          <button type="button" class="button small" onClick={makeKey}>
            {WORDS.otherDevice}
          </button>
          <button type="submit" class="button small" disabled={typed === undefined}>
            {WORDS.rename}
          </button>
        </div>
      </form>
    </Pane>
  );
}
