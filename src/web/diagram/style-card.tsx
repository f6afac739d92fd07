import type { JSX } from 'preact';
import { clampSize, LONGEST_CAPTION, SIZES } from '../../draw/link-limits.ts';
import { tuning } from '../tuning.ts';
import type { DiagramProps } from './store.ts';
import { WORDS } from './words.ts';

/** Sets a flat theme apart from a finish of the same name, since one list offers both. */
const FLAT = 'flat:';

const optionsOf = (rows: Readonly<Record<string, { readonly name: string }>>, prefix = ''): JSX.Element[] =>
  Object.entries(rows).map(([id, { name }]) => (
    <option key={id} value={prefix + id}>
      {name}
    </option>
  ));

export function StyleCard({ store }: DiagramProps): JSX.Element {
  const spec = store.spec.value;
  function refinish(id: string): void {
    store.set(
      id.startsWith(FLAT) ? { colors: id.slice(FLAT.length), finish: undefined } : { colors: undefined, finish: id },
    );
  }
  function resize(field: HTMLInputElement): void {
    const size = field.value === '' ? spec.size : clampSize(field.valueAsNumber);
    field.value = String(size);
    store.set({ size }, 'size');
  }
  return (
    <section class="paper card style" aria-labelledby="style">
      <h2 id="style">{WORDS.style}</h2>
      <div class="entry">
        <label for="finish">{WORDS.finish}</label>
        <select
          id="finish"
          value={spec.colors ? FLAT + spec.colors : (spec.finish ?? tuning.defaults.finish)}
          onChange={({ currentTarget }) => refinish(currentTarget.value)}
        >
          {optionsOf(tuning.finishes)}
          <optgroup label={WORDS.flat}>{optionsOf(tuning.themes, FLAT)}</optgroup>
        </select>
      </div>
      <div class="entry">
        <label for="pieces">{WORDS.pieceSet}</label>
        <select
          id="pieces"
          value={spec.pieces ?? tuning.defaults.pieces}
          onChange={({ currentTarget }) => store.set({ pieces: currentTarget.value })}
        >
          {optionsOf(tuning.pieceSets)}
        </select>
      </div>
      <label class="inline">
        {WORDS.size}
        <input
          type="number"
          inputMode="numeric"
          min={SIZES.least}
          max={SIZES.most}
          value={spec.size}
          onChange={({ currentTarget }) => resize(currentTarget)}
        />
      </label>
      <label class="inline">
        <input
          type="checkbox"
          checked={spec.coordinates}
          onChange={({ currentTarget }) => store.set({ coordinates: currentTarget.checked })}
        />
        {WORDS.coordinates}
      </label>
      <label class="inline wide">
        {WORDS.caption}
        <input
          maxLength={LONGEST_CAPTION}
          value={spec.title}
          onInput={({ currentTarget }) => store.set({ title: currentTarget.value }, 'title')}
        />
      </label>
    </section>
  );
}
