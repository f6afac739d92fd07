import { expect, test } from 'vitest';
import { changesOf, withChanges } from '../../src/formats/tuning/changes.ts';
import { parseTuning } from '../../src/formats/tuning/index.ts';

test('the changes of a tuning hold only what differs, and give the tuning back', async () => {
  const tuning = await parseTuning('{ format: 1, words: { capture sign: "×" }, strengths: { easy: { skill: 2 } } }');
  const changes = changesOf(tuning);
  expect(changes).toEqual({ words: { captureSign: '×' }, strengths: tuning.strengths });
  expect(withChanges(JSON.parse(JSON.stringify(changes)))).toEqual(tuning);
});
