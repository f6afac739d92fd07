import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { post } from './api.ts';
import { attempt } from './frame.tsx';
import { ONLINE_WORDS } from './words.ts';

/** A row that asks for an address to be confirmed. */
export function Unconfirmed({ email }: { readonly email: string }): JSX.Element {
  const [isAsked, setAsked] = useState(false);
  const ask = (): void => attempt(() => post('/confirmations').then(() => setAsked(true)));
  return (
    <li class="line multiline">
      <span class="row-words">
        <b>{ONLINE_WORDS.unconfirmed}</b>
        <small role="status">{isAsked ? ONLINE_WORDS.askedAgain : ONLINE_WORDS.unconfirmedWhy(email)}</small>
      </span>
      <button type="button" class="button small" disabled={isAsked} onClick={ask}>
        {ONLINE_WORDS.askAgain}
      </button>
    </li>
  );
}
