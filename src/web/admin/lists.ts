// Whatever an administrator does may change any list on the page, and always the log.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { type Paged, usePaged } from '../online/paged.tsx';

const changes = signal(0);

export const changed = (): void => void changes.value++;

/** A list that is read again after each change. */
export function useList<Item>(path: string, skipped = 0): Paged<Item> {
  const list = usePaged<Item>(path, skipped);
  useEffect(() => void (changes.value > 0 && list.refresh()), [changes.value]);
  return list;
}
