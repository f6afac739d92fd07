// The long fuzzing run: `npm run fuzz -- [INPUTS] [SEED] [PARSER]`.
import { unknown } from '../src/formats/words.ts';
import { fuzz } from '../test/fuzz/run.ts';
import { TARGETS } from '../test/fuzz/targets.ts';

const [count = '5000', seed = '1', only] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(count) || !/^\d+$/.test(seed))
  throw new Error('The number of inputs is a whole number above 0, and the seed is a whole number.');
if (only !== undefined && !Object.hasOwn(TARGETS, only))
  throw new Error(`There is ${unknown('parser', only, Object.keys(TARGETS))}`);

/** An input that takes longer is a fault, on a machine with nothing else to do. */
const MAX_MILLISECONDS = 2000;

for (const [name, samples] of Object.entries(TARGETS)) {
  if (only !== undefined && only !== name) continue;
  const { read, refused, faults, slowest } = await fuzz(samples, Number(count), Number(seed));
  console.log(`${name}: ${read} read, ${refused} refused, the slowest in ${Math.round(slowest.milliseconds)} ms`);
  if (slowest.milliseconds > MAX_MILLISECONDS) faults.set('It was slow.', slowest.text);
  for (const [fault, text] of faults) console.log(`${fault}\n  from ${JSON.stringify(text)}`);
  if (faults.size > 0) process.exitCode = 1;
}
