import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DialogButton } from '../online/form.tsx';
import { dateAndTime } from '../page/date-and-time.ts';
import { Dialog } from '../page/dialog.tsx';
import { pagePath } from './link.ts';
import { deleteDiagram, loadSaved, type SavedDiagram } from './saved.ts';
import type { DiagramProps } from './store.ts';
import { WORDS } from './words.ts';
import './saved-diagrams.css';

/** A button that lists the other saved diagrams, if there are any. */
export function SavedDiagrams({ store }: DiagramProps): JSX.Element {
  const [listed, list] = useState<readonly SavedDiagram[] | undefined>(undefined);
  const shown = pagePath(store.spec.value);
  const others = (): SavedDiagram[] => loadSaved().diagrams.filter(({ path }) => path !== shown);
  async function remove(path: string): Promise<void> {
    deleteDiagram(path);
    list(others());
  }
  return (
    <>
      {others().length > 0 && (
        <button type="button" class="button" onClick={() => list(others())}>
          {WORDS.earlier}
        </button>
      )}
      {listed && (
        <Dialog title={WORDS.earlierTitle} onClose={() => list(undefined)}>
          <p>{listed.length > 0 ? WORDS.aboutEarlier : WORDS.noEarlier}</p>
          <ul class="earlier">
            {listed.map(({ path, picture, title, savedAt }) => (
              <li key={path}>
                <a href={path} onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}>
                  <img src={picture} alt="" loading="lazy" />
                  <b>{title}</b>
                  <small>{dateAndTime(savedAt)}</small>
                </a>
                <DialogButton
                  label={WORDS.delete}
                  class="small quiet"
                  title={WORDS.deleteTitle}
                  accept={WORDS.delete}
                  work={() => remove(path)}
                >
                  <p>{WORDS.deleting}</p>
                </DialogButton>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
