/** The most characters in a game's id, without its version. */
export const MAX_ID_LENGTH = 40;

const ID = /^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$/;

export const ID_FORM = `2 to ${MAX_ID_LENGTH} small letters, digits and hyphens, beginning with a letter`;

export const isGameId = (id: string): boolean => id.length >= 2 && id.length <= MAX_ID_LENGTH && ID.test(id);

/** An id that is like a name, or none if the name has too few Latin letters. */
export function idFromName(name: string): string {
  const id = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^[^a-z]+/, '')
    .slice(0, MAX_ID_LENGTH)
    .replace(/-$/, '');
  return isGameId(id) ? id : '';
}

/** A published game, or one version of it. */
export interface GameVersion {
  readonly id: string;
  readonly version: number | undefined;
}

/** Reads `hoppers` or `hoppers@2`. */
export function readGameVersion(text: string): GameVersion | undefined {
  const [, id = '', version] = /^([^@]*)(?:@([1-9]\d{0,8}))?$/.exec(text) ?? [];
  return isGameId(id) ? { id, version: version === undefined ? undefined : Number(version) } : undefined;
}
