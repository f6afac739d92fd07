import { type ComponentChildren, createPortal, type JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { humanise } from '../../formats/words.ts';
import { Dialog } from '../page/dialog.tsx';
import { Field } from '../page/field.tsx';
import { FormError } from '../page/message.tsx';
import { sentenceOf } from '../words.ts';

/** What a form's fields hold, by their names. */
export type FormValues = Readonly<Record<string, string>>;

/** What submitting a form does. It may give words that say so. */
type Submission = (values: FormValues) => Promise<unknown>;

/** The server's "`password`: it is too short", as "Password is too short." */
const errorOf = (error: unknown): string =>
  sentenceOf(error).replace(/^`(\w+)`:( it)?/, (_all, name, it) => `${humanise(name)}${it ? '' : ':'}`);

function useSubmission(work: Submission) {
  const [state, setState] = useState<{ isBusy?: boolean; fault?: string; outcome?: unknown }>({});
  async function submit(form: HTMLFormElement): Promise<boolean> {
    if (state.isBusy) return false;
    setState({ isBusy: true });
    try {
      setState({ outcome: await work(Object.fromEntries(new FormData(form)) as FormValues) });
      for (const secret of form.querySelectorAll<HTMLInputElement>('[type=password]')) secret.value = '';
      return true;
    } catch (error) {
      setState({ fault: errorOf(error) });
      return false;
    }
  }
  return { submit, fault: state.fault, news: typeof state.outcome === 'string' && state.outcome };
}

interface FormProps {
  /** The words on the button that submits it. */
  readonly accept: string;
  readonly work: Submission;
  readonly children?: ComponentChildren;
}

/** Fields and their button, in a pane. What was typed stays if it is refused. */
export function Form({
  accept,
  work,
  buttons,
  children,
}: FormProps & { readonly buttons?: ComponentChildren }): JSX.Element {
  const { submit, fault, news } = useSubmission(work);
  function onSubmit(event: Event): void {
    event.preventDefault();
    void submit(event.currentTarget as HTMLFormElement);
  }
  return (
    <form noValidate onSubmit={onSubmit}>
      <div class="fields">
        {children}
        <FormError text={fault} />
      </div>
      <div class="buttons pane-foot">
        <p role="status">{news}</p>
        {buttons}
        <button type="submit" class="button primary">
          {accept}
        </button>
      </div>
    </form>
  );
}

/** The same above the page. It closes once its work is done. */
export function FormDialog({
  work,
  children,
  ...props
}: FormProps & { readonly title: string; readonly isDangerous?: boolean; onClose(): void }): JSX.Element {
  const { submit, fault } = useSubmission(work);
  function onSubmit(form: HTMLFormElement): boolean {
    void submit(form).then((isDone) => isDone && form.closest('dialog')?.close());
    return false;
  }
  return (
    <Dialog {...props} onSubmit={onSubmit}>
      {children}
      <FormError text={fault} />
    </Dialog>
  );
}

interface DialogButtonProps extends FormProps {
  /** The words on the button that opens it, which are its title too unless it has another. */
  readonly label: string;
  readonly title?: string;
  /** What the button shows, where there is no room for its words. */
  readonly sign?: string | undefined;
  readonly class?: string;
}

/** A button that asks for a form to be filled, or only for consent, before it acts. */
export function DialogButton({
  label,
  title = label,
  sign,
  class: look = 'small',
  ...form
}: DialogButtonProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  // It is kept out of its row, which an update may move: a dialog that is moved is no longer above the page.
  const dialog = <FormDialog title={title} isDangerous={look === 'danger'} onClose={() => setOpen(false)} {...form} />;
  return (
    <>
      <button
        type="button"
        class={`button ${look}`}
        aria-label={sign && label}
        title={sign && label}
        onClick={() => setOpen(true)}
      >
        {sign ?? label}
      </button>
      {isOpen && createPortal(dialog, document.querySelector('.club') ?? document.body)}
    </>
  );
}

interface TextProps {
  readonly label: string;
  readonly name: string;
  readonly type?: 'text' | 'email' | 'password' | 'search' | 'datetime-local';
  readonly first?: string | null | undefined;
  readonly hint?: string | undefined;
  readonly autocomplete?: string;
  readonly maxLength?: number;
  readonly list?: string;
  onInput?(text: string): void;
}

/** A field that keeps its own text, for a form to read. */
export function TextField({ label, first, hint, onInput, type = 'text', ...input }: TextProps): JSX.Element {
  const id = useId();
  return (
    <div>
      <Field label={label}>
        <input
          {...input}
          type={type as 'text'}
          defaultValue={first ?? ''}
          aria-describedby={hint && id}
          onInput={({ currentTarget }) => onInput?.(currentTarget.value)}
        />
      </Field>
      {hint && (
        <small id={id} class="field-hint">
          {hint}
        </small>
      )}
    </div>
  );
}

/** A form holds its name only while it is ticked. */
export function Checkbox({
  label,
  name,
  first = false,
  onChange,
}: {
  readonly label: string;
  readonly name: string;
  readonly first?: boolean;
  onChange?(isTicked: boolean): void;
}): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        name={name}
        defaultChecked={first}
        onChange={({ currentTarget }) => onChange?.(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly name: string;
  readonly options: readonly (readonly [value: string, label: string])[];
  readonly first?: string | undefined;
  onChange?(value: string): void;
}

/** A drop-down list. */
export function ChoiceField({ label, name, options, first, onChange }: ChoiceProps): JSX.Element {
  const [value, setValue] = useState(first ?? options[0]?.[0]);
  function change(chosen: string): void {
    setValue(chosen);
    onChange?.(chosen);
  }
  return (
    <Field label={label}>
      <select name={name} value={value} onChange={({ currentTarget }) => change(currentTarget.value)}>
        {options.map(([each, words]) => (
          <option key={each} value={each}>
            {words}
          </option>
        ))}
      </select>
    </Field>
  );
}
