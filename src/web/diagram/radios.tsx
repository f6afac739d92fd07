import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value extends string> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly value: Value;
  wordsOf?(value: Value): string;
  onChange(value: Value): void;
}

/** A choice among a few values, on one line with its label. */
export function Radios<Value extends string>({ label, values, value, wordsOf, onChange }: Props<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="radios" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      {values.map((each) => (
        <label key={each} class="chip">
          <input type="radio" name={id} checked={each === value} onChange={() => onChange(each)} />
          {wordsOf?.(each) ?? each}
        </label>
      ))}
    </div>
  );
}
