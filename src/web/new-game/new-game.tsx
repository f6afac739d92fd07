import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Game } from '../../game/index.ts';
import { Dialog } from '../page/dialog.tsx';
import { say } from '../tuning.ts';
import { OptionFields } from './option-fields.tsx';
import { optionValuesOf, tryOptions } from './option-values.ts';

interface Props {
  readonly game: Game;
  readonly title: string;
  /** The words on the button that accepts the options. */
  readonly accept: string;
  /** What accepting them would cost. */
  readonly warning?: string | false;
  /** Fields to go before the options. They are given the drafted game, unless the draft has a fault. */
  lead?(drafted: Game | undefined): ComponentChildren;
  onAccept(game: Game): void;
  onClose(): void;
}

/** A dialog that is made from a game's declared options. */
export function NewGame({ game, title, accept, warning, lead, onAccept, onClose }: Props): JSX.Element {
  const [draft, setDraft] = useState(() => optionValuesOf(game));
  const trial = useMemo(() => tryOptions(game, draft), [game, draft]);
  const drafted = 'game' in trial ? trial.game : undefined;
  const antes = Object.entries(drafted?.start().stakes()?.antes ?? {}).map((ante) => ante.join('\u00a0'));

  function submit(): boolean {
    if (drafted) onAccept(drafted);
    return drafted !== undefined;
  }

  return (
    <Dialog
      title={title}
      aside={game.name}
      footer={antes.length > 0 && say('antes', { antes: antes.join(', ') })}
      accept={accept}
      onSubmit={submit}
      onClose={onClose}
    >
      {lead?.(drafted)}
      <OptionFields
        game={game}
        draft={draft}
        trial={trial}
        onChange={(name, value) => setDraft((old) => ({ ...old, [name]: value }))}
      />
      {warning && <p>{warning}</p>}
    </Dialog>
  );
}
