import type { ComponentChildren, JSX } from 'preact';
import './fields.css';

interface Props {
  readonly label: string;
  readonly children: ComponentChildren;
}

/** A control under its label. */
export function Field({ label, children }: Props): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child.
    <label class="field">
      <span class="legend">{label}</span>
      {children}
    </label>
  );
}
