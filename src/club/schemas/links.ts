import { z } from 'zod';
import { TimeSuggested } from './notifications.ts';
import { Player } from './responses.ts';

/** What a mailed link is for, and whose it is. */
export const LinkView = z.discriminatedUnion('purpose', [
  z.object({ purpose: z.literal('password'), player: Player }),
  z.object({ purpose: z.literal('address'), player: Player, email: z.string() }),
  z.object({ purpose: z.literal('unsubscribe'), player: Player }),
  z.object({ purpose: z.literal('time'), player: Player, timeZone: z.string().nullable(), tidings: TimeSuggested }),
]);
export type LinkView = z.infer<typeof LinkView>;
