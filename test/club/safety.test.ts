// One cluster of PostgreSQL serves all of these, since making one takes longer than most of them do.
import { describe } from 'vitest';
import { databases } from './databases.ts';
import { abuse } from './safety/abuse.ts';
import { access } from './safety/access.ts';
import { clocks } from './safety/clocks.ts';
import { limits } from './safety/limits.ts';
import { mail } from './safety/mail.ts';
import { results } from './safety/results.ts';
import { upgrade } from './safety/upgrade.ts';

describe.each(await databases())('on $name', ({ fresh }) => {
  for (const suite of [access, mail, results, clocks, abuse, limits, upgrade]) describe(suite.name, () => suite(fresh));
});
