import type { JSX } from 'preact';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import type { Source } from '../../formats/decode.ts';
import { type GameRecord, writeRecord } from '../../records/index.ts';
import { picturePath } from '../diagram/link.ts';
import { Copyable, usePublicRoot } from '../page/copyable.tsx';
import { Dialog } from '../page/dialog.tsx';
import { download } from '../page/download.ts';
import { Message } from '../page/message.tsx';
import { checkLength, type Imported, importText, recordOf } from '../play/exchange.ts';
import { say } from '../tuning.ts';
import { sentenceOf } from '../words.ts';
import { sketchAt } from './colophon.tsx';
import type { AtTable } from './store.ts';
import './dialogs.css';

export interface ShareProps extends AtTable {
  readonly onImport: ((imported: Imported) => void) | undefined;
  onClose(): void;
}

function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0')).join('.');
}

function downloadRecord(record: GameRecord): void {
  const name = `${record.game.id ?? 'game'}-${today().replaceAll('.', '-')}.pgn`;
  download(name, 'application/x-chess-pgn', writeRecord(record, { format: 'pgn' }));
}

function Importer({ store, onImport, onClose }: ShareProps): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const id = useId();
  const [fault, setFault] = useState<string>();

  async function open(read: () => Source | Promise<Source>): Promise<void> {
    try {
      onImport?.(await importText(store.shown.value.game, await read()));
      onClose();
    } catch (error) {
      setFault(sentenceOf(error));
    }
  }

  async function readFile(): Promise<Source> {
    const file = chooser.current?.files?.[0] ?? new Blob();
    if (chooser.current) chooser.current.value = '';
    checkLength(file.size);
    return new Uint8Array(await file.arrayBuffer());
  }

  return (
    <div class="copyable importer">
      <label class="legend" for={id}>
        {say('paste')}
      </label>
      <textarea ref={field} id={id} rows={3} spellcheck={false} autocapitalize="off" />
      <div class="beside">
        <button type="button" class="button small primary" onClick={() => open(() => field.current?.value ?? '')}>
          {say('open')}
        </button>
        <button type="button" class="button small" onClick={() => chooser.current?.click()}>
          {say('chooseFile')}
        </button>
        <input ref={chooser} type="file" hidden onChange={() => open(readFile)} />
      </div>
      {fault && (
        <p class="fault" role="alert">
          <Message text={fault} />
        </p>
      )}
    </div>
  );
}

/** The game as text and as links, and a place to paste another. */
export function Share(props: ShareProps): JSX.Element {
  const { store, onImport, onClose } = props;
  const { line, names } = store.session;
  const { game, position } = store.shown.value;
  const root = usePublicRoot();
  const [news, setNews] = useState<string>();
  const [record, text] = useMemo(() => {
    const players = [...names.value].filter(([side]) => /^[A-Za-z]\w*$/.test(side));
    const made = recordOf(line.value, { Date: today(), ...Object.fromEntries(players) });
    return [made, writeRecord(made)] as const;
  }, [line.value]);
  const save = (
    <button type="button" class="button small" onClick={() => downloadRecord(record)}>
      {say('download')}
    </button>
  );
  return (
    <Dialog title={say('share')} aside={game.name} footer={news} onClose={onClose}>
      <Copyable label={say('link')} text={root + location.href.slice(location.origin.length)} onCopied={setNews} />
      {game.id !== undefined && (
        <Copyable label={say('diagramLink')} text={root + picturePath(sketchAt(store))} onCopied={setNews} />
      )}
      <Copyable label={say('position')} text={String(position)} onCopied={setNews} />
      <Copyable label={say('record')} text={text} rows={4} extra={save} onCopied={setNews} />
      {onImport && <Importer {...props} />}
    </Dialog>
  );
}
