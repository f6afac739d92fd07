import { z } from 'zod';
import { MAX_LENGTH, MIN_PASSWORD_LENGTH } from '../sizes.ts';
import { isTimeZone } from '../time.ts';
import { Count, Instant, Name, textLine } from './common.ts';
import { Player } from './responses.ts';

/** What browsers take in a field for an address, and a dot in its domain. It has no room for a second address. */
const ADDRESS = /^[\p{L}\p{M}\p{N}.!#$%&'*+/=?^_`{|}~-]+@(localhost|[\p{L}\p{M}\p{N}-]+(\.[\p{L}\p{M}\p{N}-]+)+)$/u;

export const Email = z
  .string()
  .overwrite((text) => text.normalize().trim().toLowerCase())
  .max(254, { error: 'it is longer than 254 characters', abort: true })
  .refine((text) => text === '' || ADDRESS.test(text), 'it is not a mail address');

export const AccountName = Name.refine(
  (text) => !ADDRESS.test(text),
  'everyone sees a name, so it cannot be a mail address',
);

const AnyPassword = z.string().max(256, 'it is longer than 256 characters');
export const Password = AnyPassword.min(MIN_PASSWORD_LENGTH, `it is shorter than ${MIN_PASSWORD_LENGTH} characters`);

const TimeZone = z.string().trim().max(64).refine(isTimeZone, 'it is not a time zone, such as Europe/Lisbon');

/** A player's name, or their mail address. */
export const Login = textLine(1, 254).describe("An account's name, or its mail address");

export const NewAccount = z.strictObject({
  name: AccountName,
  email: Email.nullish().describe('Optional where the server sends no mail'),
  password: Password,
  timeZone: TimeZone.optional().describe('For the times in mail. UTC by default.'),
});
export type NewAccount = z.infer<typeof NewAccount>;

export const Credentials = z.strictObject({ name: Login, password: AnyPassword });

export const PasswordCheck = z.strictObject({ password: AnyPassword });

export const AccountChange = z.strictObject({
  timeZone: TimeZone.optional(),
  mailTurns: z.boolean().optional(),
  mailNotices: z.boolean().optional(),
  email: Email.nullish(),
  newPassword: Password.optional(),
  password: AnyPassword.optional().describe('The present one, which a change of `email` or `newPassword` needs'),
});
export type AccountChange = z.infer<typeof AccountChange>;

/** What only its holder sees. */
export const Account = z.object({
  email: z.string().nullable(),
  emailConfirmed: z.boolean().describe('Until it is, the address is sent no notice'),
  timeZone: z.string().nullable(),
  mailTurns: z.boolean().describe('Whether a slow game mails me on my turn'),
  mailNotices: z.boolean().describe('Whether notices of my tournaments are mailed too'),
  isAdmin: z.boolean(),
});
export type Account = z.infer<typeof Account>;

export const Member = Player.extend({ isAdmin: z.boolean(), since: Instant });
export type Member = z.infer<typeof Member>;

export const RatingView = z.object({
  game: z.string(),
  rating: z.number(),
  deviation: z.number(),
  provisional: z.boolean(),
  games: Count,
});
export type RatingView = z.infer<typeof RatingView>;

export const Settings = z.object({
  announcement: textLine(0, MAX_LENGTH.remark).describe('Shown on the main page, unless it is empty'),
  registration: z.enum(['open', 'closed']),
});
export type Settings = z.infer<typeof Settings>;

export const ClubView = Settings.extend({ mail: z.boolean().describe('Whether the server sends mail') });
export type ClubView = z.infer<typeof ClubView>;
