import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { notice } from './frame.tsx';
import { LiveQueries, type LiveQuery } from './live.ts';
import { ONLINE_WORDS } from './words.ts';

const PAGE = 20;

interface PageSource {
  /** With this, it is read again when the topic changes. */
  readonly live?: LiveQueries;
  readonly topic?: string;
  /** How many at the start of the route's list are no part of this one. */
  readonly skipped?: number;
}

/** A list that is read a page at a time. One more than fits is read, to tell whether there is another page. */
export class Paged<Item> {
  readonly #offset = signal(0);
  readonly #query: LiveQuery<Readonly<Record<string, Item[]>>>;

  /** The route answers with an object that holds one list. */
  constructor(path: string, { live = new LiveQueries(notice), topic = '', skipped = 0 }: PageSource = {}) {
    const address = (): string =>
      `${path}${path.includes('?') ? '&' : '?'}limit=${PAGE + 1}&offset=${skipped + this.offset}`;
    this.#query = live.read(topic, address);
  }

  get offset(): number {
    return this.#offset.value;
  }

  /** Undefined until they have been read. */
  get items(): Item[] | undefined {
    return this.#read?.slice(0, PAGE);
  }

  get hasMore(): boolean {
    return (this.#read?.length ?? 0) > PAGE;
  }

  get #read(): Item[] | undefined {
    return Object.values(this.#query.value ?? {})[0];
  }

  readonly refresh = (): Promise<void> => this.#query.refresh();

  turn(pages: number): void {
    this.#offset.value = Math.max(0, this.offset + pages * PAGE);
    void this.refresh();
  }
}

/** A list that is read once, and again whenever its path changes. */
export function usePaged<Item>(path: string, skipped = 0): Paged<Item> {
  const list = useMemo(() => new Paged<Item>(path, { skipped }), [path]);
  useEffect(() => void list.refresh(), [list]);
  return list;
}

/** The foot of a pane whose list has more than one page. */
export function Pager({ list }: { readonly list: Paged<unknown> | undefined }): JSX.Element | null {
  if (!list || (list.offset === 0 && !list.hasMore)) return null;
  return (
    <div class="buttons pane-foot">
      <button type="button" class="button small" disabled={list.offset === 0} onClick={() => list.turn(-1)}>
        {ONLINE_WORDS.previous}
      </button>
      <button type="button" class="button small" disabled={!list.hasMore} onClick={() => list.turn(1)}>
        {ONLINE_WORDS.next}
      </button>
    </div>
  );
}

/** The button of a list that is all here, and shown in part. */
export function ShowAll({ count, onClick }: { readonly count: number; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="button small" onClick={onClick}>
      {ONLINE_WORDS.showAll(count)}
    </button>
  );
}
