import { z } from 'zod';
import { Count, Instant } from './parts.ts';

const Named = z.object({ id: z.string(), name: z.string() });

const tidings = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), tournament: Named, ...shape });

/** One of the reader's games. */
const game = { matchId: z.string(), opponent: Named, side: z.string().describe("The reader's side") };
const meeting = { ...game, time: Instant };
const sequence = Count.describe('Goes up with each change of the agreed time, as calendars need');

export const TimeSuggested = tidings('time-suggested', { ...meeting, suggestion: z.string(), comment: z.string() });

/** What a player is told of a tournament, in the app and by mail. It is stored in this form. */
export const Tidings = z.discriminatedUnion('kind', [
  tidings('invited', { by: Named }),
  tidings('started', {}),
  tidings('withdrawn', {}),
  tidings('closed', { winners: z.array(Named) }),
  tidings('deleted', {}),
  tidings('organiser-left', {}),
  tidings('ruled', { ...game, ruling: z.enum(['won', 'lost', 'drawn', 'annulled']) }),
  TimeSuggested,
  tidings('time-agreed', { ...meeting, sequence }),
  tidings('time-dropped', {
    ...meeting,
    sequence: sequence.nullable().describe('Null if it was only suggested'),
    agreed: Instant.optional().describe('A time that was agreed before, and still stands'),
  }),
]);
export type Tidings = z.infer<typeof Tidings>;

export type TidingsOf<Kind extends Tidings['kind']> = Extract<Tidings, { kind: Kind }>;
