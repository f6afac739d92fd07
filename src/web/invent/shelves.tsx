import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Ask } from '../online/form.tsx';
import { gameName, games, loadGames } from '../online/games.ts';
import { Dialog } from '../page/dialog.tsx';
import { Icon } from '../page/icon.tsx';
import { type Draft, forgetDraft, recallDrafts } from './drafts.ts';
import { blankDraft, draftOfGame, sampleDraft } from './origins.ts';
import type { InWorkshop } from './store.ts';
import { WORDS } from './words.ts';

interface Props extends InWorkshop {
  onClose(): void;
}

/** The games from which a new draft can start. */
export function NewDraft({ workshop, onClose }: Props): JSX.Element {
  useEffect(() => void loadGames(), []);
  const choice = (label: string, picture: JSX.Element, make: () => Draft | Promise<Draft>): JSX.Element => (
    <button
      key={label}
      type="button"
      onClick={() => {
        workshop.attempt(async () => workshop.begin(await make()));
        onClose();
      }}
    >
      {picture}
      {label}
    </button>
  );
  return (
    <Dialog title={WORDS.startFrom} footer={WORDS.draftsStay} onClose={onClose}>
      <div class="gallery boards">
        {choice(WORDS.blank, <Icon name="pencil" />, blankDraft)}
        {choice(WORDS.sample, <Icon name="grid" />, sampleDraft)}
        {games.value.map(({ id }) =>
          choice(gameName(id), <img src={`/${id}/start.svg`} alt="" loading="lazy" />, () => draftOfGame(id)),
        )}
      </div>
    </Dialog>
  );
}

/** The drafts that this browser keeps. */
export function Drafts({ workshop, onClose }: Props): JSX.Element {
  const [drafts, setDrafts] = useState(recallDrafts);
  const nameOf = ({ name, text }: Draft): string => name || /^name: (.+)/m.exec(text)?.[1] || WORDS.unnamed;

  function open(draft: Draft): void {
    if (draft.id !== workshop.draft.value.id) workshop.open(draft);
    onClose();
  }

  async function remove({ id }: Draft): Promise<void> {
    forgetDraft(id);
    const left = recallDrafts();
    setDrafts(left);
    if (id === workshop.draft.value.id) workshop.open(left[0] ?? sampleDraft());
  }

  return (
    <Dialog title={WORDS.drafts} onClose={onClose}>
      <p>{drafts.length > 0 ? WORDS.aboutDrafts : WORDS.noDrafts}</p>
      <ul class="entries">
        {drafts.map((draft) => (
          <li key={draft.id}>
            <button
              type="button"
              class="row-words"
              aria-current={draft.id === workshop.draft.value.id}
              onClick={() => open(draft)}
            >
              <b>{nameOf(draft)}</b>
              <small>
                {new Date(draft.savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
              </small>
            </button>
            <Ask
              label={WORDS.delete}
              class="small quiet"
              title={WORDS.of(WORDS.delete, nameOf(draft))}
              accept={WORDS.delete}
              work={() => remove(draft)}
            >
              <p>{WORDS.deleting}</p>
            </Ask>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
