import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '../page/icon.tsx';
import './text-entry.css';

interface Props {
  readonly label: string;
  /** The name of its button. */
  readonly accept: string;
  /** Attributes of the field. */
  readonly input: Pick<JSX.IntrinsicElements['input'], 'autocapitalize' | 'enterkeyhint' | 'maxLength' | 'spellcheck'>;
  /** Why nothing can be typed, if so. */
  readonly closed?: string | undefined;
  /** Says whether the text was taken. If not, it stays to be corrected. */
  onEnter(text: string): boolean;
}

/** One line to type on, for a move or a remark. */
export function TextEntry({ label, accept, input, closed, onEnter }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const disabled = closed !== undefined;
  function submit(event: Event): void {
    event.preventDefault();
    if (field.current?.value.trim() && onEnter(field.current.value)) field.current.value = '';
  }
  return (
    <form class="typed" onSubmit={submit}>
      <input
        {...input}
        ref={field}
        aria-label={label}
        placeholder={closed ?? label}
        disabled={disabled}
        autocomplete="off"
      />
      <button type="submit" class="button quiet small square" aria-label={accept} disabled={disabled}>
        <Icon name="enter" />
      </button>
    </form>
  );
}
