import { setImmediate } from 'node:timers/promises';
import { writeCsv } from '../../club/csv.ts';
import { type Match, movesOf } from '../../club/match.ts';
import type { MatchSummary } from '../../club/schemas/answers.ts';
import type { Standing } from '../../club/schemas/tournaments.ts';
import type { Outcome } from '../../game/index.ts';
import { type GameRecord, makeRecord, type WriteOptions, writeRecord } from '../../records/index.ts';
import { playerTags } from '../../records/write-tags.ts';
import type { Club } from './club.ts';
import { readEntries } from './matches/journal.ts';

export const standingsAsCsv = (standings: readonly Standing[]): string =>
  writeCsv([
    ['Rank', 'Player', 'Played', 'Won', 'Drawn', 'Lost', 'Score'],
    ...standings.map((row) => [row.rank, row.player.name, row.played, row.won, row.drawn, row.lost, row.score]),
  ]);

function recordOf(match: Match, { players }: MatchSummary, tags: Readonly<Record<string, string>>): GameRecord {
  const { rules, position, options, terms, result, endedAt, at } = match;
  const game = rules.game(position ? options : terms.options);
  const moves = movesOf(match);
  const names = playerTags(game).map((tag, seat) => [tag, players[seat]?.name ?? '?']);
  const date = new Date(moves[0]?.at ?? endedAt ?? at).toISOString().slice(0, 10).replaceAll('-', '.');
  return makeRecord(
    game.start(),
    moves.map(({ id }) => id),
    {
      tags: { ...tags, Date: date, Round: '-', ...Object.fromEntries(names) },
      ...(result && { outcome: result as Outcome }),
    },
  );
}

/** Matches as one file of records, a game at a time, so that a long export holds up no move. */
export async function* recordsOf(
  club: Club,
  matches: readonly (MatchSummary & { readonly event: string | null })[],
  options: WriteOptions,
): AsyncGenerator<string> {
  const { store, compiler, publicUrl } = club;
  for (const summary of matches) {
    const log = (await readEntries(store.db, summary.id, 0)).map(({ event }) => event);
    const match = await club.matches.replay(log);
    const tags = { Event: summary.event ?? 'Casual game', Site: publicUrl ? `${publicUrl}/match/${summary.id}` : '?' };
    const record = await compiler.recall(() => recordOf(match, summary, tags));
    yield `${writeRecord(record, options)}\n`;
    await setImmediate();
  }
}
