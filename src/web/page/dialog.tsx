import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../tuning.ts';
import './dialog.css';
import './fields.css';

interface Props {
  readonly title: string;
  /** Small words beside the title. */
  readonly aside?: string;
  /** What stands before the buttons. */
  readonly footer?: ComponentChildren;
  /** The words on the button that submits it. Without them, it can only be closed. */
  readonly accept?: string;
  /** Whether that button is disabled. */
  readonly isBlocked?: boolean;
  /** Whether it destroys something. */
  readonly isDangerous?: boolean;
  readonly children: ComponentChildren;
  /** Says whether the dialog may close. */
  onSubmit?(form: HTMLFormElement): boolean;
  onClose(): void;
}

/** A form above the page. Escape, or a click outside it, closes it. */
export function Dialog({
  title,
  aside,
  footer,
  accept,
  isBlocked,
  isDangerous,
  children,
  onSubmit,
  onClose,
}: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();

  function submit(event: Event): void {
    event.preventDefault();
    if (onSubmit?.(event.currentTarget as HTMLFormElement)) close();
    else dialog.current?.querySelector('.fault')?.scrollIntoView({ block: 'center' });
  }

  return (
    <dialog ref={dialog} class="dialog" aria-labelledby={heading} closedby="any" onClose={onClose}>
      <form noValidate onSubmit={submit}>
        <header>
          <h2 id={heading} tabindex={accept ? undefined : -1}>
            {title}
          </h2>
          <p class="aside">{aside}</p>
        </header>
        <div class="fields">{children}</div>
        <footer>
          <p class="aside" role="status">
            {footer}
          </p>
          <button type="button" class={accept ? 'button quiet' : 'button'} onClick={close}>
            {say(accept ? 'cancel' : 'close')}
          </button>
          {accept && (
            <button type="submit" class={isDangerous ? 'button danger' : 'button primary'} disabled={isBlocked}>
              {accept}
            </button>
          )}
        </footer>
      </form>
    </dialog>
  );
}
