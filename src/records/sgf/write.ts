import type { Position } from '../../game/index.ts';
import { notationOf } from '../../game/internal.ts';
import { overLimit, RECORD_LIMITS } from '../limits.ts';
import type { GameRecord, Line, Ply } from '../types.ts';
import { Points } from './points.ts';
import { ADDERS, COLOURS, JUDGEMENTS, OPTIONS, readVerdict, tagsByProperty } from './properties.ts';

const ENDINGS: Readonly<Record<string, string>> = { resignation: 'R', timeout: 'T', forfeit: 'F' };

/** Nothing, if there are no values. */
const property = (name: string, values: readonly string[]): string =>
  values.length > 0 ? name + values.map((value) => `[${value.replace(/[\\\]]/g, '\\$&')}]`).join('') : '';

const commentOf = (comments: readonly string[]): string =>
  property('C', comments.length > 0 ? [comments.join('\n\n')] : []);

const colourOf = ({ game, turn }: Position): string => COLOURS[turn === game.sides[0] ? 0 : 1];

function verdictOf({ game, result, outcome, position, tags }: GameRecord): string | undefined {
  if (tags.RE !== undefined && readVerdict(tags.RE)?.result === result) return tags.RE;
  if (result === '*') return undefined;
  if (result === '1/2-1/2') return '0';
  const [winner, loser] = result === '1-0' ? ([0, 1] as const) : ([1, 0] as const);
  const scores = position.outcome() && position.points();
  const margin = (scores?.[game.sides[winner]] ?? 0) - (scores?.[game.sides[loser]] ?? 0);
  return `${COLOURS[winner]}+${ENDINGS[outcome?.reason ?? ''] ?? (margin > 0 ? margin : '')}`;
}

function setUpOf(start: Position, points: Points): string {
  const { game } = start;
  const usual = game.start();
  if (String(start) === String(usual)) return '';
  const pieces = start.pieces();
  const cells = (owner: string | null): string[] =>
    [...pieces].filter(([, { side }]) => side === owner).map(([cell]) => points.write(cell));
  const emptied = [...usual.pieces().keys()].filter((cell) => !pieces.has(cell)).map((cell) => points.write(cell));
  const added = ADDERS.map((name, index) => property(name, cells(game.sides[index] ?? null)));
  return `${added.join('')}${property('AE', emptied)}PL[${colourOf(start)}]`;
}

function nodeOf({ before, actions, glyphs, comments }: Ply, points: Points): string {
  const cells = actions.flatMap((action) => action.cells.map((cell) => points.write(cell)));
  const move = actions[0]?.name === 'swap' ? 'swap-pieces' : points.byName ? cells.join('-') || 'pass' : cells.join('');
  // A node may judge its move only once.
  const judgement = glyphs.map((glyph) => JUDGEMENTS[glyph - 1]).find(Boolean);
  return `;${colourOf(before)}[${move}]${judgement ? `${judgement[0]}[${judgement[1]}]` : ''}${commentOf(comments)}`;
}

function linesOf(plies: Line['plies'], points: Points, depth: number): string {
  if (depth > RECORD_LIMITS.depth) overLimit('depth');
  // SGF has the line that goes on first, and then what could have been played instead.
  const [ahead, behind]: [string[], string[]] = [[], []];
  for (const ply of plies) {
    if (ply.after.isMidTurn) break;
    const others = ply.variations.map(({ comments, plies }) => {
      const rest = linesOf(plies, points, depth + 1);
      // A variation must begin with a node, even where it forks at once.
      return `\n(${comments.length > 0 || !rest.startsWith(';') ? `;${commentOf(comments)}` : ''}${rest})`;
    });
    ahead.push(`${others.length > 0 ? '(' : ''}${nodeOf(ply, points)}`);
    if (others.length > 0 && behind.push(`)${others.join('')}`) >= RECORD_LIMITS.brackets) overLimit('brackets');
  }
  return ahead.join('\n') + behind.reverse().join('');
}

export function writeSgf(record: GameRecord): string {
  const { game, start } = record;
  const { game: number, size, komi } = notationOf(game).sgf ?? {};
  const points = new Points(game);
  const tags: Record<string, string | undefined> = { ...record.tags, RE: verdictOf(record) };
  const about = tagsByProperty(game).map(([name, tag]) => {
    const value = String(tags[tag] ?? '');
    if (value.length > RECORD_LIMITS.tag) overLimit('tag');
    // PGN has question marks for what is not known, and dots in its dates.
    if (/^[?.]*$/.test(value)) return '';
    return property(name, [
      name === 'DT' ? value.replace(/\.\?\?/g, '').replace(/(?<=^\d{4}(?:\.\d\d)?)\./g, '-') : value,
    ]);
  });
  const options = Object.entries(game.options).filter(([name]) => name !== size && name !== komi);
  const root = [
    `;FF[4]CA[UTF-8]GM[${number}]SZ[${points.size}]${komi ? `KM[${game.options[komi]}]` : ''}`,
    property(
      OPTIONS,
      options.map((pair) => pair.join(':')),
    ),
    about.join(''),
    setUpOf(start, points),
    commentOf(record.comments),
  ];
  return `(${[...root, linesOf(record.plies, points, 0)].filter(Boolean).join('\n')})\n`;
}
