import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { SITE_WORDS } from '../words.ts';
import { Icon } from './icon.tsx';
import { Message } from './message.tsx';

/** Something that went wrong, until it is dismissed. */
export function Notice({ notice }: { readonly notice: Signal<string | undefined> }): JSX.Element | null {
  if (notice.value === undefined) return null;
  return (
    <div class="notice">
      <p role="alert">
        <Message text={notice.value} />
      </p>
      <button
        type="button"
        class="button quiet"
        aria-label={SITE_WORDS.dismiss}
        onClick={() => (notice.value = undefined)}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
