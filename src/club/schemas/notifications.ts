import { z } from 'zod';
import { Count, Instant } from './common.ts';

const Named = z.object({ id: z.string(), name: z.string() });

const notification = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), tournament: Named, ...shape });

/** One of the reader's games. */
const game = { matchId: z.string(), opponent: Named, side: z.string().describe("The reader's side") };
const meeting = { ...game, time: Instant };
const sequence = Count.describe('Goes up with each change of the agreed time, as calendars need');

export const TimeSuggested = notification('time-suggested', {
  ...meeting,
  suggestion: z.string(),
  comment: z.string(),
});

/** What a player is told of a tournament, in the app and by mail. It is stored in this form. */
export const Notification = z.discriminatedUnion('kind', [
  notification('invited', { by: Named }),
  notification('started', {}),
  notification('withdrawn', {}),
  notification('closed', { winners: z.array(Named) }),
  notification('deleted', {}),
  notification('organiser-left', {}),
  notification('ruled', { ...game, ruling: z.enum(['won', 'lost', 'drawn', 'annulled']) }),
  TimeSuggested,
  notification('time-agreed', { ...meeting, sequence }),
  notification('time-dropped', {
    ...meeting,
    sequence: sequence.nullable().describe('Null if it was only suggested'),
    agreed: Instant.optional().describe('A time that was agreed before, and still stands'),
  }),
]);
export type Notification = z.infer<typeof Notification>;

export type NotificationOf<Kind extends Notification['kind']> = Extract<Notification, { kind: Kind }>;
