import { hash, verify } from '@node-rs/argon2';
import { newToken } from '../secrets.ts';

/** Keyboards differ in how they write an accent. The library's defaults are argon2id, with 19 MiB and two passes. */
export const hashPassword = (password: string): Promise<string> => hash(password.normalize('NFKC'));

let dummyHash: Promise<string> | undefined;

/** With no hash to try, it takes as long to say no. */
export async function verifyPassword(password: string, hashed: string | undefined): Promise<boolean> {
  dummyHash ??= hashPassword(newToken());
  return verify(hashed ?? (await dummyHash), password.normalize('NFKC'));
}
