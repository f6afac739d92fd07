import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../game/index.ts';
import { NewGame } from './new-game.tsx';

interface Props {
  readonly game: Game;
  /** The words on it, which are its dialog's title too. */
  readonly label: string;
  /** The words on the button that accepts the options. */
  readonly accept: string;
  readonly class?: string;
  onAccept(game: Game): void;
}

/** A button that opens a game's options, if it has any. */
export function OptionsButton({ game, label, class: look = '', ...dialog }: Props): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (game.choices.length === 0) return null;
  return (
    <>
      <button type="button" class={`button ${look}`} onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && <NewGame game={game} title={label} onClose={() => setOpen(false)} {...dialog} />}
    </>
  );
}
