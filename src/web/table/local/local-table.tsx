import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Position } from '../../../game/index.ts';
import { Icon } from '../../page/icon.tsx';
import { useLater } from '../../page/later.ts';
import type { Imported } from '../../play/exchange.ts';
import { begin } from '../../play/line.ts';
import { writeLink } from '../../play/link.ts';
import { type Match, takeOver } from '../../play/match.ts';
import { say } from '../../tuning.ts';
import { TableStore } from '../store.ts';
import { Table } from '../table.tsx';
import type { LocalGame } from './local-game.ts';

/** The table, with what only a game in this page can have: a new game at will, the editor, and imports. */
export function LocalTable({ session }: { readonly session: LocalGame }): JSX.Element {
  const store = useMemo(() => new TableStore(session), [session]);
  useEffect(() => store.close, [store]);
  const [isChoosing, setChoosing] = useState(false);
  /** The position that the editor opened on, and the players that its game is to have. */
  const [editing, setEditing] = useState<{ readonly from: Position; readonly versus: Match['versus'] }>();
  function fail(): void {
    session.notice.value = say('notFetched');
    setChoosing(false);
    setEditing(undefined);
  }
  const chooser = useLater(isChoosing, () => import('./new-match.tsx'), fail);
  const editor = useLater(editing !== undefined, () => import('./editor.tsx'), fail);

  function open({ line, remark }: Imported): void {
    const match = takeOver(line, session.versus.value?.strength);
    const { search, hash } = writeLink(match);
    if (line.game.id === session.line.value.game.id) session.start(match, remark);
    else location.assign(`/play/${line.game.id}${search}${hash}`);
  }

  if (editing && editor) {
    return (
      <editor.Editor
        from={editing.from}
        side={editing.versus?.side}
        onPlay={(position, flipped) => {
          session.start({ line: begin(position.game, String(position)), versus: editing.versus, flipped });
          setEditing(undefined);
        }}
        onCancel={() => setEditing(undefined)}
      />
    );
  }
  const newGame = (
    <button type="button" class="button small" onClick={() => setChoosing(true)}>
      <Icon name="plus" />
      {say('newGame')}
    </button>
  );
  return (
    <Table store={store} buttons={newGame} onImport={open}>
      {isChoosing && chooser && (
        <chooser.NewMatch
          store={store}
          session={session}
          onEdit={(from, versus) => setEditing({ from, versus })}
          onClose={() => setChoosing(false)}
        />
      )}
    </Table>
  );
}
