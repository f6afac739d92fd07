import { createHash, randomBytes, randomInt } from 'node:crypto';

/** Too many to guess, since a match's id is also its invitation. */
export const newId = (): string => randomBytes(9).toString('base64url');

export const newToken = (): string => randomBytes(32).toString('base64url');

export const hashOf = (text: string): string => createHash('sha256').update(text).digest('base64url');

const RESOLUTION = 2 ** 47;

/** A number from 0 up to 1, from the system's secure source. */
export const secureRandom = (): number => randomInt(RESOLUTION) / RESOLUTION;
