import { signal } from '@preact/signals';
import type { Account } from '../../club/schemas/accounts.ts';
import type { Player, Refused } from '../../club/schemas/responses.ts';
import { call, get, post } from './api.ts';
import { ONLINE_WORDS } from './words.ts';

/** Whoever this browser is signed in as. Nobody becomes a guest until they do something that needs it. */
export const me = signal<Player | null>(null);

/** Null for a guest, and for nobody. */
export const account = signal<Account | null>(null);

/** Why this browser's cookie can do nothing, if it has one that cannot. */
export const signedOutBecause = signal<Refused | undefined>(undefined);

export const deviceZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The zone that times are shown in: the account's, so that pages and mail agree, or else this device's. */
export const myZone = (): string => account.value?.timeZone ?? deviceZone;

type Who = { readonly player: Player | null };

export async function loadMe(): Promise<void> {
  const who = await get<Who & { account: Account | null; refused?: Refused }>('/me');
  [me.value, account.value, signedOutBecause.value] = [who.player, who.account, who.refused];
}

/** Makes this browser a guest if it has no player, and sets the name if one is given. */
export async function ensurePlayer(typed = ''): Promise<void> {
  const name = typed.trim() || undefined;
  const was = me.value;
  // Another tab may have signed out since this one loaded, or become a guest, whose place a second guest would take.
  await loadMe();
  // What was meant for an account must not go to a new guest unannounced.
  if (was && !me.value) throw new Error(ONLINE_WORDS.signedOut);
  if (!me.value) me.value = (await post<Who>('/guests', { name })).player;
  else if (name && name !== me.value.name) me.value = (await call<Who>('PATCH', '/me', { name })).player;
}
