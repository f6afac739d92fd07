import { list, quote, unknown } from '../../formats/words.ts';
import { invalidArgument } from '../errors.ts';

/** Width and height, upright, in millimetres. */
export const PAPERS = { a4: [210, 297], a3: [297, 420], letter: [215.9, 279.4] } as const;

export const SHEET_KINDS = ['board', 'pieces', 'rules'] as const;
export type SheetKind = (typeof SHEET_KINDS)[number];

export const RANGES = {
  scale: { min: 20, max: 100, unit: 'per cent' },
  cell: { min: 8, max: 150, unit: 'millimetres' },
  dot: { min: 0, max: 20, unit: 'millimetres' },
  line: { min: 0.1, max: 5, unit: 'millimetres' },
} as const;

export const LONGEST_TITLE = 120;

export interface PrintOptions {
  /** `a4` (the default), `a3` or `letter`. */
  readonly paper?: string | undefined;
  /** Which of `board`, `pieces` and `rules` to make. All by default. */
  readonly sheets?: readonly string[] | undefined;
  /** The board's size, as a percentage of the largest that fits the paper. */
  readonly scale?: number | undefined;
  /** Millimetres from one cell to the next, in place of `scale`. A board too large for the paper is tiled. */
  readonly cell?: number | undefined;
  /** The width of a point's dot, in millimetres. */
  readonly dot?: number | undefined;
  /** The width of the lines, in millimetres. */
  readonly line?: number | undefined;
  /** The colour of the dots and the title. Dark cells take a tint of it. */
  readonly fill?: string | undefined;
  /** The colour of the lines. */
  readonly stroke?: string | undefined;
  /** The game's name by default. */
  readonly title?: string | undefined;
  /** Whether the board names its cells. */
  readonly coordinates?: boolean | undefined;
}

/** Options once checked. Colours are `#rrggbb`. */
export interface PrintSettings extends Pick<PrintOptions, 'cell' | 'dot' | 'line'> {
  readonly paper: readonly [width: number, height: number];
  readonly sheets: readonly SheetKind[];
  readonly scale: number;
  readonly fill: string;
  readonly stroke: string;
  readonly title: string;
  readonly coordinates: boolean;
}

export const SETTING_NAMES = [
  'paper',
  'sheets',
  'scale',
  'cell',
  'dot',
  'line',
  'fill',
  'stroke',
  'title',
  'coordinates',
] as const;

const COLOURS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    black: '000000',
    white: 'ffffff',
    grey: '808080',
    gray: '808080',
    silver: 'c0c0c0',
    red: 'ff0000',
    maroon: '800000',
    brown: 'a52a2a',
    orange: 'ffa500',
    yellow: 'ffff00',
    olive: '808000',
    green: '008000',
    teal: '008080',
    blue: '0000ff',
    navy: '000080',
    purple: '800080',
  }),
);

/** Any spelling of a colour as `#rrggbb`. */
export function readColour(name: string, value: unknown = 'black'): string {
  const text = String(value).trim().toLowerCase();
  const hex = COLOURS.get(text) ?? /^#?([\da-f]{3}|[\da-f]{6})$/.exec(text)?.[1];
  if (hex) return `#${hex.length === 3 ? hex.replace(/./g, '$&$&') : hex}`;
  const channels = /^rgb\( ?(\d+)[ ,]+(\d+)[ ,]+(\d+) ?\)$/.exec(text)?.slice(1).map(Number);
  if (channels?.every((each) => each < 256))
    return `#${channels.map((each) => each.toString(16).padStart(2, '0')).join('')}`;
  throw invalidArgument(`${name} must be a colour such as navy, #336699 or rgb(0,0,0), not ${quote(String(value))}`);
}

function readMeasure(name: keyof typeof RANGES, value: unknown): number | undefined {
  const { min, max, unit } = RANGES[name];
  if (value === undefined || (typeof value === 'number' && value >= min && value <= max)) return value;
  throw invalidArgument(`${name} must be a number from ${min} to ${max} (${unit}), not ${quote(String(value))}`);
}

function readSheets(sheets: unknown = SHEET_KINDS): SheetKind[] {
  if (!Array.isArray(sheets) || sheets.length === 0)
    throw invalidArgument(`choose at least one sheet: ${list(SHEET_KINDS)}`);
  for (const name of sheets)
    if (!SHEET_KINDS.includes(name)) throw invalidArgument(unknown('sheet', String(name), SHEET_KINDS));
  return SHEET_KINDS.filter((part) => sheets.includes(part));
}

/** Refuses what is not an object of known options. */
export function checkNames(options: unknown, names: readonly string[]): void {
  if (typeof options !== 'object' || options === null) throw invalidArgument('the printing options must be an object');
  for (const key of Object.keys(options))
    if (!names.includes(key)) throw invalidArgument(unknown('printing option', key, names));
}

/** Checks options and fills in their defaults. `name` is the default title. */
export function settingsOf(options: PrintOptions, name: string): PrintSettings {
  checkNames(options, SETTING_NAMES);
  const { paper = 'a4', title = name.slice(0, LONGEST_TITLE), coordinates = false } = options;
  const size = Object.entries(PAPERS).find(([key]) => key === String(paper).trim().toLowerCase())?.[1];
  if (!size) throw invalidArgument(`paper must be ${list(Object.keys(PAPERS))}, not ${quote(String(paper))}`);
  if (typeof title !== 'string' || title.length > LONGEST_TITLE)
    throw invalidArgument(`title must be text of at most ${LONGEST_TITLE} characters`);
  if (typeof coordinates !== 'boolean') throw invalidArgument('coordinates must be true or false');
  if (options.scale !== undefined && options.cell !== undefined)
    throw invalidArgument('scale and cell both set the size; give only one');
  return {
    paper: size,
    sheets: readSheets(options.sheets),
    scale: readMeasure('scale', options.scale) ?? 100,
    cell: readMeasure('cell', options.cell),
    dot: readMeasure('dot', options.dot),
    line: readMeasure('line', options.line),
    fill: readColour('fill', options.fill),
    stroke: readColour('stroke', options.stroke),
    title: title.normalize().replace(/\s+/g, ' ').trim(),
    coordinates,
  };
}

/** Options from text, as flags, a URL and a form hold them. Only an empty title or list of sheets means anything. */
export function optionsFromText(textOf: (name: (typeof SETTING_NAMES)[number]) => string | undefined): PrintOptions {
  const given: typeof textOf = (name) => textOf(name)?.trim() || undefined;
  const measure = (name: keyof typeof RANGES): number | undefined => {
    const text = given(name);
    const digits = text?.replace(name === 'scale' ? / ?%$/ : / ?mm$/i, '').replace(',', '.') ?? '';
    return readMeasure(name, /^(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : text);
  };
  return {
    paper: given('paper'),
    sheets: textOf('sheets')
      ?.toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean),
    scale: measure('scale'),
    cell: measure('cell'),
    dot: measure('dot'),
    line: measure('line'),
    fill: given('fill'),
    stroke: given('stroke'),
    title: textOf('title'),
    coordinates: /^(|1|true|yes)$/i.test(textOf('coordinates') ?? 'no'),
  };
}
