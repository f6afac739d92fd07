import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type GameRecord, writeRecord } from '../../records/index.ts';
import { picturePath } from '../diagram/link.ts';
import { Copyable } from '../page/copyable.tsx';
import { Dialog } from '../page/dialog.tsx';
import { download } from '../page/download.ts';
import { usePublicRoot } from '../page/public-root.ts';
import { type Imported, recordOf } from '../play/exchange.ts';
import { say } from '../tuning.ts';
import { Importer } from './importer.tsx';
import { sketchAt } from './sight.ts';
import type { AtTable } from './store.ts';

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

/** The game as text and as links, and a place to paste another. */
export function Share({ store, onImport, onClose }: ShareProps): JSX.Element {
  const { line, names } = store.session;
  const { game, position } = store.shown.value;
  const root = usePublicRoot();
  const [news, setNews] = useState<string>();
  const [record, text] = useMemo(() => {
    const players = [...names.value].filter(([side]) => /^[A-Za-z]\w*$/.test(side));
    const made = recordOf(line.value, { Date: today(), ...store.session.tags?.value, ...Object.fromEntries(players) });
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
      {onImport && <Importer game={game} onImport={onImport} onClose={onClose} />}
    </Dialog>
  );
}
