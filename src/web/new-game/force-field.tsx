import type { JSX } from 'preact';
import { humanise } from '../../formats/words.ts';
import { say } from '../tuning.ts';
import { codesOf, presetOf, withVariant } from './force.ts';
import type { FieldProps } from './option-values.ts';

interface Props extends FieldProps<'force'> {
  /** The ante for the whole force, in a game for stakes. */
  readonly cost: number | undefined;
}

/** A side's variants: a preset, or one for each piece with its cost. */
export function ForceField({ choice, value, onChange, cost }: Props): JSX.Element {
  const { label, slots, presets } = choice;
  const [codes, preset] = [codesOf(choice, value), presetOf(choice, value)];
  return (
    <>
      <select aria-label={label} value={preset ?? ''} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {presets.map(({ name }) => (
          <option key={name} value={name}>
            {humanise(name)}
          </option>
        ))}
        {preset === undefined && <option value="">{say('custom')}</option>}
      </select>
      {cost !== undefined && <p class="cost">{say('cost', { cost })}</p>}
      <details>
        <summary>{say('pieceByPiece')}</summary>
        {slots.map(({ name, variants }, slot) => (
          <select
            key={name}
            aria-label={name}
            value={codes[slot]}
            onChange={({ currentTarget }) => onChange(withVariant(choice, value, slot, currentTarget.value))}
          >
            {variants.map((variant) => (
              <option key={variant.code} value={variant.code}>
                {variant.value === undefined
                  ? variant.name
                  : say('costing', { name: variant.name, cost: variant.value })}
              </option>
            ))}
          </select>
        ))}
      </details>
    </>
  );
}
