import type { JSX } from 'preact';
import { useWithdrawn } from '../page/withdrawn.ts';
import { WORDS } from './words.ts';

/** Says so, if a game's author has withdrawn it. */
export function Withdrawn({ id }: { readonly id: string }): JSX.Element | null {
  return useWithdrawn(id) ? (
    <p class="caution" role="note">
      {WORDS.withdrawn}
    </p>
  ) : null;
}
