import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { gameName } from '../online/games.ts';
import { Dialog } from '../page/dialog.tsx';
import { Icon } from '../page/icon.tsx';
import { type Slot, type Summary, savedGames } from '../page/saved-games.ts';
import { forget } from '../page/storage.ts';
import { joined } from '../words.ts';
import { WORDS } from './words.ts';
import './your-games.css';

/** How many games are listed until all are asked for. */
const FEW = 4;

type Listed = Slot & { readonly summary: Summary | undefined };

/** The saved games as they now stand, unfinished ones first, and a function that reads them again. */
function useSavedGames(): [Listed[], () => void] {
  const [slots, setSlots] = useState(savedGames);
  const [made, setMade] = useState<Readonly<Record<string, Summary | undefined>>>({});
  const refresh = (): void => setSlots(savedGames());
  useEffect(() => {
    // Another tab may play on, and Back may bring this page out of the browser's cache.
    for (const type of ['storage', 'pageshow']) addEventListener(type, refresh);
    for (const slot of slots.filter(({ saved }) => saved && !saved.summary)) {
      import('./summarise.ts')
        .then(({ summarise }) => summarise(slot))
        .then((summary) => setMade((old) => ({ ...old, [slot.key]: summary })))
        // Its rules are out of reach. It is listed by its name alone.
        .catch(() => {});
    }
  }, []);
  const listed = slots.map((slot) => ({ ...slot, summary: slot.saved?.summary ?? made[slot.key] }));
  const rank = ({ saved, summary }: Listed): number => (saved ? Number(summary?.isUnfinished === false) : 2);
  return [listed.sort((one, other) => rank(one) - rank(other)), refresh];
}

const nameOf = ({ summary, gameId }: Listed): string => summary?.name ?? gameName(gameId);

function dateOf({ saved }: Listed): string | undefined {
  if (saved?.played === undefined) return undefined;
  return new Date(saved.played).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

const inWords = (game: Listed): string =>
  joined(nameOf(game), game.summary?.players, game.summary?.standing, dateOf(game));

function Row({ game, onRemove }: { readonly game: Listed; onRemove(): void }): JSX.Element {
  const { gameId, saved, summary, fault } = game;
  const href = saved && `/play/${gameId}${saved.search}${saved.hash}`;
  return (
    <li class={summary?.isUnfinished ? 'paper card unfinished' : 'paper card'}>
      <div>
        <h3>
          <a class="whole" href={href}>
            {nameOf(game)}
          </a>
        </h3>
        <p class="standing">{fault ? WORDS.faults[fault] : summary?.standing}</p>
        <p>{summary?.players}</p>
        <p>{summary?.terms}</p>
        <p class="played">{dateOf(game)}</p>
      </div>
      <button
        type="button"
        class="button quiet square"
        title={WORDS.remove}
        aria-label={WORDS.of(WORDS.remove, inWords(game))}
        onClick={onRemove}
      >
        <Icon name="clear" />
      </button>
    </li>
  );
}

/** The games and records that this browser keeps. */
export function YourGames(): JSX.Element | null {
  const [games, refresh] = useSavedGames();
  const [showsAll, setShowsAll] = useState(false);
  const [removing, setRemoving] = useState<Listed>();
  const heading = useRef<HTMLHeadingElement>(null);
  if (games.length === 0) return null;

  function remove({ key }: Listed): boolean {
    forget(key);
    return true;
  }
  function close(): void {
    if (!savedGames().some(({ key }) => key === removing?.key)) heading.current?.focus();
    setRemoving(undefined);
    refresh();
  }

  return (
    <section class="saved-games" aria-labelledby="yours">
      <h2 ref={heading} id="yours" tabindex={-1}>
        {WORDS.yours}
      </h2>
      <ul>
        {games.slice(0, showsAll ? undefined : FEW).map((game) => (
          <Row key={game.key} game={game} onRemove={() => setRemoving(game)} />
        ))}
      </ul>
      {games.length > FEW && (
        <button type="button" class="button small" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? WORDS.showFewer : WORDS.showAll(games.length)}
        </button>
      )}
      {removing && (
        <Dialog
          title={WORDS.askRemove}
          accept={WORDS.remove}
          isDangerous
          onSubmit={() => remove(removing)}
          onClose={close}
        >
          <p>{inWords(removing)}</p>
          <p>{WORDS.removeWhy}</p>
        </Dialog>
      )}
    </section>
  );
}
