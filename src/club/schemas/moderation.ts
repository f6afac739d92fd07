import { z } from 'zod';
import { MAX_LENGTH } from '../sizes.ts';
import { bySeat, Id, Instant, textLine } from './common.ts';
import { ChatMessage, Player, Restriction, ShownPlayer } from './responses.ts';

export const Restricted = z.object({ player: ShownPlayer, restriction: Restriction });
export type Restricted = z.infer<typeof Restricted>;

export const NewReport = z.strictObject({
  player: Id,
  match: Id.optional().describe('A match that they are in. If I am too, administrators may read its chat.'),
  reason: textLine(1, MAX_LENGTH.remark),
});
export type NewReport = z.infer<typeof NewReport>;

export const Report = z.object({
  id: z.string(),
  at: Instant,
  by: ShownPlayer,
  player: ShownPlayer,
  name: z.string().describe("The player's name when they were reported"),
  match: z.string().nullable(),
  hasChat: z.boolean().describe("Whether the match's chat may be read"),
  reason: z.string(),
  closedAt: Instant.nullable(),
});
export type Report = z.infer<typeof Report>;

export const ReportedChat = z.object({
  players: bySeat(ShownPlayer.nullable()),
  chat: z.array(ChatMessage).describe('With the comments on proposals'),
});
export type ReportedChat = z.infer<typeof ReportedChat>;

export const NewSuspension = z.strictObject({
  days: z.int().min(1).max(3650).optional().describe('By default, it lasts until it is lifted'),
  reason: textLine(1, MAX_LENGTH.remark).describe('The player is shown it'),
});
export type NewSuspension = z.infer<typeof NewSuspension>;

export const Suspension = z.object({ until: Instant.nullable(), reason: z.string() });
export type Suspension = z.infer<typeof Suspension>;

/** A guest or an account, as administrators see them. */
export const ManagedPlayer = ShownPlayer.extend({
  isAdmin: z.boolean(),
  since: Instant,
  suspension: Suspension.nullable(),
});
export type ManagedPlayer = z.infer<typeof ManagedPlayer>;

export const AdminAction = z.enum([
  'change-settings',
  'remove-player',
  'reset-name',
  'suspend',
  'lift-suspension',
  'read-chat',
  'close-report',
  'remove-game',
  'rule',
  'organise',
  'promote',
  'demote',
  'reset-password',
]);
export type AdminAction = z.infer<typeof AdminAction>;

export const LogEntry = z.object({
  id: z.string(),
  at: Instant,
  by: Player.nullable().describe('Null for the operator, at the command line'),
  action: AdminAction,
  player: ShownPlayer.nullable().describe('Whom it was done to'),
  match: z.string().nullable(),
  detail: z.string(),
});
export type LogEntry = z.infer<typeof LogEntry>;
