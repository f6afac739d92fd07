import type { JSX } from 'preact';
import { LONGEST_TITLE, RANGES, readColour, SHEET_KINDS } from '../../draw/print/settings.ts';
import type { Game } from '../../game/index.ts';
import type { PrintSettings } from './job.ts';
import { WORDS } from './words.ts';

interface Props {
  readonly game: Game;
  readonly form: PrintSettings;
  onChange(changes: PrintSettings): void;
}

/** A colour input holds only `#rrggbb`. A link's bad colour is reported with the preview. */
function swatchOf(text: string | undefined): string {
  try {
    return readColour('', text);
  } catch {
    return '#000000';
  }
}

export function Settings({ game, form, onChange }: Props): JSX.Element {
  const sheets = SHEET_KINDS.filter((part) => form.sheets?.toLowerCase().includes(part) ?? true);
  const measure = (name: keyof typeof RANGES, placeholder: string, replaces: PrintSettings = {}): JSX.Element => (
    <label>
      {WORDS[name]}
      <input
        type="number"
        inputMode="decimal"
        min={RANGES[name].min}
        max={RANGES[name].max}
        step={RANGES[name].min < 1 ? 0.1 : 1}
        placeholder={placeholder}
        value={form[name] ?? ''}
        onInput={({ currentTarget }) => onChange({ ...replaces, [name]: currentTarget.value || undefined })}
      />
    </label>
  );
  const colour = (name: 'fill' | 'stroke'): JSX.Element => (
    <label>
      {WORDS[name]}
      <input
        type="color"
        value={swatchOf(form[name])}
        onInput={({ currentTarget }) => onChange({ [name]: currentTarget.value })}
      />
    </label>
  );

  return (
    <div class="print-fields">
      <fieldset class="wide">
        <legend>{WORDS.paper}</legend>
        <div class="values">
          {Object.entries(WORDS.papers).map(([paper, label]) => (
            <label key={paper} class="chip value">
              <input
                type="radio"
                name="paper"
                checked={paper === (form.paper?.toLowerCase() || 'a4')}
                onChange={() => onChange({ paper })}
              />
              <b>{label}</b>
            </label>
          ))}
        </div>
      </fieldset>
      <fieldset class="wide">
        <legend>{WORDS.sheets}</legend>
        <div class="values">
          {SHEET_KINDS.map((part) => (
            <label key={part} class="chip value">
              <input
                type="checkbox"
                checked={sheets.includes(part)}
                onChange={() =>
                  onChange({ sheets: SHEET_KINDS.filter((each) => sheets.includes(each) !== (each === part)).join() })
                }
              />
              <b>{WORDS.parts[part]}</b>
            </label>
          ))}
        </div>
      </fieldset>
      <label class="wide">
        {WORDS.title}
        <input
          type="text"
          maxLength={LONGEST_TITLE}
          value={form.title ?? game.name}
          onInput={({ currentTarget }) => onChange({ title: currentTarget.value })}
        />
      </label>
      {measure('scale', form.cell ? '' : '100', { cell: undefined })}
      {measure('cell', WORDS.automatic, { scale: undefined })}
      <small class="wide">{WORDS.sizeHint}</small>
      {measure('line', WORDS.automatic)}
      {game.board.shape === 'points' ? measure('dot', WORDS.automatic) : <span />}
      {colour('stroke')}
      {colour('fill')}
      <label class="wide tick">
        <input
          type="checkbox"
          checked={/^(|1|true|yes)$/i.test(form.coordinates ?? 'no')}
          onChange={({ currentTarget }) => onChange({ coordinates: currentTarget.checked ? '1' : undefined })}
        />
        {WORDS.coordinates}
      </label>
      <label class="wide">
        {WORDS.position}
        <input
          type="text"
          autocapitalize="off"
          spellcheck={false}
          value={form.position ?? ''}
          onInput={({ currentTarget }) => onChange({ position: currentTarget.value || undefined })}
        />
      </label>
    </div>
  );
}
