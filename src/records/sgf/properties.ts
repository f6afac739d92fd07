import type { Game } from '../../game/index.ts';
import type { Result } from '../types.ts';
import { playerTags } from '../write-tags.ts';

/** The moves of a game's first and second side, whatever the game calls them. */
export const COLOURS = ['B', 'W'] as const;

/** The properties that add the first side's pieces, the second's, and nobody's. */
export const ADDERS = ['AB', 'AW', 'AA'] as const;

/** Boardwright's own property, for the options that SGF has none for: `OPTS[swap:false]`. */
export const OPTIONS = 'OPTS';

/** The properties about a game that are kept as tags of the same name. */
const KEPT = 'AN BR BT CP GC GN HA ON OT RE RU SO TM US WR WT'.split(' ');

/** The tag that holds each property about a game. */
export function tagsByProperty(game: Game): [property: string, tag: string][] {
  const [PB, PW] = playerTags(game);
  const named = Object.entries({ PB, PW, EV: 'Event', PC: 'Site', DT: 'Date', RO: 'Round' });
  return [...named, ...KEPT.map((name): [string, string] => [name, name])];
}

/** The properties that judge a move, in the order of PGN's glyphs from 1: `!`, `?`, `!!`, `??`, `!?`, `?!`. */
export const JUDGEMENTS = [
  ['TE', '1'],
  ['BM', '1'],
  ['TE', '2'],
  ['BM', '2'],
  ['IT', ''],
  ['DO', ''],
] as const;

export interface Verdict {
  readonly result: Result;
  /** As PGN's `Termination` tag would say it. */
  readonly termination: string;
}

/** What `RE` says. A count is the players' own, since they take dead stones off first, so it stands as an adjudication. */
export function readVerdict(typed: string): Verdict | undefined {
  const text = typed.trim();
  if (/^(?:0|draw|jigo)$/i.test(text)) return { result: '1/2-1/2', termination: 'adjudication' };
  if (/^(?:\??|void)$/i.test(text)) return { result: '*', termination: '' };
  const [, colour, how = ''] = /^([BW])(?:lack|hite)?\s*(?:\+\s*(.*))?$/i.exec(text) ?? [];
  if (!colour) return undefined;
  const termination = { R: '', T: 'time', F: 'forfeit' }[how.charAt(0).toUpperCase()] ?? 'adjudication';
  return { result: colour.toUpperCase() === 'B' ? '1-0' : '0-1', termination };
}
