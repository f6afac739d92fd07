import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeCsv } from '../../src/club/csv.ts';
import { missingPairings } from '../../src/club/pairings.ts';
import { deviationAt, rate } from '../../src/club/ratings.ts';
import { leadersOf, scoresOf, standingsOf } from '../../src/club/standings.ts';
import { timeInWords } from '../../src/club/time.ts';
import { instantOf, wallTime } from '../../src/web/online/wall-time.ts';

const SEEDED = { seed: 8, numRuns: 100 };
const field = (count) => Array.from({ length: count }, (_, at) => ({ id: `p${at}`, name: `P${at}`, isPlaying: true }));

test('however many come, and in whatever groups, each pair meets once with each side', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(12), { maxLength: 6 }), (groups) => {
      const made = [];
      let count = 0;
      for (const group of groups) {
        count += group;
        made.push(
          ...missingPairings(
            field(count).map(({ id }) => id),
            made,
          ),
        );
      }
      const pairs = new Set(made.map(String));
      expect([made.length, pairs.size]).toEqual([count * count - count, count * count - count]);
      expect(made.filter(([first, second]) => first === second || !pairs.has(`${second},${first}`))).toEqual([]);
    }),
    SEEDED,
  );
});

test('the leader board is the same in any order of results, and wagers sum to zero', () => {
  const game = fc.record({
    first: fc.nat(5),
    gap: fc.integer({ min: 1, max: 5 }),
    winner: fc.constantFrom(0, 1, null),
    stake: fc.integer({ min: -79, max: 79 }),
  });
  fc.assert(
    fc.property(fc.array(game), (games) => {
      const fixtures = games.map(({ first, gap, winner, stake }) => ({
        players: [`p${first}`, `p${(first + gap) % 6}`],
        winner,
        scores: [stake / 10, -stake / 10],
      }));
      const standings = standingsOf(field(6), fixtures, 'wins');
      const sum = (column) => standings.reduce((total, row) => total + row[column], 0);
      expect(standingsOf(field(6), fixtures.toReversed(), 'wins')).toEqual(standings);
      expect([sum('played'), sum('won')]).toEqual([2 * games.length, sum('lost')]);
      expect(sum('score')).toBeCloseTo(0, 9);
      for (const { rank, won, score } of standings)
        expect(rank).toBe(
          1 + standings.filter((rival) => rival.won > won || (rival.won === won && rival.score > score)).length,
        );
    }),
    SEEDED,
  );
});

test('with a wager, wins come before score, equals share the lead, and one who has left is not ranked', () => {
  const won = (first, second, stake) => ({ players: [`p${first}`, `p${second}`], winner: 0, scores: [stake, -stake] });
  const entrants = field(5).map((each, at) => ({ ...each, isPlaying: at < 3 }));
  const standings = standingsOf(entrants, [won(0, 3, -5), won(1, 3, -5), { ...won(2, 3, 40), winner: null }], 'wins');
  expect(standings.map(({ rank, player, score }) => [rank, player.id, score])).toEqual([
    [1, 'p0', -5],
    [1, 'p1', -5],
    [3, 'p2', 40],
    [null, 'p3', -30],
  ]);
  expect(leadersOf(standings).map(({ id }) => id)).toEqual(['p0', 'p1']);
  expect(leadersOf(standingsOf(entrants, [], 'wins'))).toEqual([]);
});

test.each([
  [{ winner: 'Black' }, [0, 1]],
  [{ winner: null }, [0.5, 0.5]],
  [{ winner: 'White', scores: { White: -3, Black: 3 } }, [-3, 3]],
])('%j scores %j', (result, scores) => {
  expect(scoresOf(result, ['White', 'Black'])).toEqual(scores);
});

test('a first win between newcomers moves each by 162, and a rating grows less sure with absence', () => {
  // By Glickman's formulas: g(2.0148) = 0.6691, v = 8.935, phi' = 1.6712, and mu' = 1.6712² × 0.6691 × ½ = 0.9343.
  const ratings = rate([{ players: ['a', 'b'], points: 1, at: 0 }]);
  const figures = [...ratings.values()].map(({ rating, deviation, games }) => [
    Math.round(rating),
    Math.round(deviation),
    games,
  ]);
  expect(figures).toEqual([
    [1662, 290, 1],
    [1338, 290, 1],
  ]);
  const afterWeeks = (weeks) => Math.round(deviationAt(ratings.get('a'), weeks * 7 * 86_400_000));
  expect([0, 52, 5000].map(afterWeeks)).toEqual([290, 300, 350]);
});

test.each([
  ['2027-03-27T18:00Z', 'Asia/Tokyo', 'Sunday 28 March 2027, 03:00 (UTC+9)'],
  ['2027-03-27T18:00Z', 'Europe/London', 'Saturday 27 March 2027, 18:00 (UTC)'],
  ['2027-03-28T18:00Z', 'Europe/London', 'Sunday 28 March 2027, 19:00 (UTC+1)'],
  ['2027-11-07T05:30Z', 'America/New_York', 'Sunday 7 November 2027, 01:30 (UTC-4)'],
  ['2027-10-02T15:30Z', 'Australia/Lord_Howe', 'Sunday 3 October 2027, 02:30 (UTC+11)'],
  ['2027-01-01T18:15Z', 'Asia/Kathmandu', 'Saturday 2 January 2027, 00:00 (UTC+5:45)'],
])('%s in %s is %s, and back', (text, zone, words) => {
  const instant = Date.parse(text);
  expect([timeInWords(instant, zone), instantOf(wallTime(instant, zone), zone)]).toEqual([words, instant]);
});

test('an hour that comes twice is told apart, and one that never comes is refused', () => {
  expect(timeInWords(Date.parse('2027-11-07T06:30Z'), 'America/New_York')).toContain('01:30 (UTC-5)');
  expect(() => instantOf('2027-03-14T02:30', 'America/New_York')).toThrow('There is no 02:30 on that day');
  expect(() => instantOf('', 'UTC')).toThrow('Give a date and a time');
});

test('in CSV, text stays text and numbers stay numbers', () => {
  expect(writeCsv([['=1+1', '-x', '@a', 'a "b", c', -53, null]])).toBe(
    `\ufeff"'=1+1","'-x","'@a","a ""b"", c",-53,\r\n`,
  );
});
