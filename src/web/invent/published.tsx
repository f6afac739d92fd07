import type { JSX } from 'preact';
import type { GameSummary } from '../../club/schemas/games.ts';
import { call } from '../online/api.ts';
import { DialogButton } from '../online/form.tsx';
import { idOf, versionsOf } from './my-games.ts';
import { draftOfVersion } from './new-drafts.ts';
import type { WorkshopProps } from './store.ts';
import { PUBLISH_WORDS as WORDS } from './words.ts';

interface Props extends WorkshopProps {
  readonly games: readonly GameSummary[];
  onChange(): Promise<void>;
}

/** Every version that this player has published. */
export function Published({ workshop, games, onChange }: Props): JSX.Element {
  const edit = (id: string): void => workshop.attempt(async () => workshop.begin(await draftOfVersion(id)));
  /** The version that would come back into the lists. */
  function fallbackFor(id: string): string | undefined {
    const [listed, earlier] = versionsOf(games, idOf(id)).filter(({ withdrawn }) => !withdrawn);
    return listed?.id === id ? earlier?.id : undefined;
  }
  return (
    <section aria-label={WORDS.yours}>
      <h2>{WORDS.yours}</h2>
      <ul class="entries">
        {games.map(({ id, name, withdrawn }) => (
          <li key={id}>
            <img src={`/${id}/start.svg`} alt="" loading="lazy" />
            <a class="row-words" href={`/play/${id}`}>
              <b>{name}</b>
              <small>{withdrawn ? WORDS.withdrawn(id) : id}</small>
            </a>
            <button type="button" class="button small quiet" aria-label={WORDS.editing(id)} onClick={() => edit(id)}>
              {WORDS.edit}
            </button>
            {!withdrawn && (
              <DialogButton
                label={WORDS.withdraw}
                class="small quiet"
                title={WORDS.withdrawTitle(id)}
                accept={WORDS.withdraw}
                work={() => call('DELETE', `/games/${id}`).then(onChange)}
              >
                <p>{WORDS.withdrawing(fallbackFor(id))}</p>
              </DialogButton>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
