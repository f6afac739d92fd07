import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { idFromName } from '../../club/game-ids.ts';
import { download } from '../page/download.ts';
import { Icon } from '../page/icon.tsx';
import { Drafts, NewDraft } from './draft-dialogs.tsx';
import { draftOfFile } from './new-drafts.ts';
import type { Workshop, WorkshopProps } from './store.ts';
import { WORDS } from './words.ts';

function openFile(workshop: Workshop, file: File | undefined): void {
  if (file) workshop.attempt(async () => workshop.begin(await draftOfFile(file)));
}

/** Takes a file that is dropped anywhere on the page, and says whether one is being held over it. */
function useDrops(workshop: Workshop): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    function take(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      // The editor would put the file's text in at the cursor.
      event.stopPropagation();
      setOver(event.type === 'dragover' || event.relatedTarget !== null);
      if (event.type === 'drop') openFile(workshop, event.dataTransfer.files[0]);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, take, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [workshop]);
  return isOver;
}

/** The buttons that create, open and download drafts. */
export function Files({ workshop }: WorkshopProps): JSX.Element {
  const [open, setOpen] = useState<'new' | 'drafts'>();
  const chooser = useRef<HTMLInputElement>(null);
  const isOver = useDrops(workshop);
  const close = (): void => setOpen(undefined);

  function save(): void {
    const { name, text } = workshop.draft.value;
    download(`${idFromName(name) || 'game'}.yaml`, 'application/yaml', text);
  }

  const buttons = [
    { icon: 'plus', label: WORDS.newDraft, act: () => setOpen('new') },
    { icon: 'book', label: WORDS.drafts, act: () => setOpen('drafts') },
    { icon: 'share', label: WORDS.openFile, act: () => chooser.current?.click() },
    { icon: 'download', label: WORDS.download, act: save },
  ] as const;
  return (
    <div class="buttons">
      {buttons.map(({ icon, label, act }) => (
        <button key={icon} type="button" class="button small" onClick={act}>
          <Icon name={icon} />
          {label}
        </button>
      ))}
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          openFile(workshop, currentTarget.files?.[0]);
          currentTarget.value = '';
        }}
      />
      {isOver && <p class="drop">{WORDS.drop}</p>}
      {open === 'new' && <NewDraft workshop={workshop} onClose={close} />}
      {open === 'drafts' && <Drafts workshop={workshop} onClose={close} />}
    </div>
  );
}
