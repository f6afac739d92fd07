// The ways in which a draft begins.
import { MAX_BYTES, textOf, tooLong } from '../../formats/game-file/source.ts';
import { gameIds, importMgf } from '../../game/index.ts';
import { findShipped } from '../../game/parse.ts';
import { gameName } from '../online/games.ts';
import { readTextFile } from '../page/read-file.ts';
import { sentenceOf } from '../words.ts';
import { type Draft, loadDrafts, nameOf, newDraft } from './drafts.ts';
import { detailsOf, freeName, loadMine } from './my-games.ts';
import sample from './sample.yaml?raw';
import { WORDS } from './words.ts';

export const sampleDraft = (): Draft => newDraft(sample);

export const blankDraft = (): Draft => newDraft('format: 1\n');

/** A copy of a file, under a name that none of this player's drafts or published games has. */
async function copyOf(text: string, wanted: string): Promise<Draft> {
  // If the server cannot be reached, only the drafts' names are avoided.
  const [{ withName }, mine] = await Promise.all([import('./set-value.ts'), loadMine().catch(() => [])]);
  const name = freeName(wanted, [...loadDrafts().map(nameOf), ...mine.map((game) => game.name)]);
  return newDraft(withName(text, name) ?? text, name);
}

export const copyOfSample = (): Promise<Draft> => copyOf(sample, nameOf(sampleDraft()));

/** A new game that starts from one of the server's. */
export async function copyOfGame(id: string): Promise<Draft> {
  const { source, name } = gameIds.includes(id)
    ? { ...(await findShipped(id)), name: gameName(id) }
    : await detailsOf(id);
  return copyOf(String(source), WORDS.copyOf(name));
}

/** The draft of one of this player's published versions: the one that is here already, if it has not changed. */
export async function draftOfVersion(id: string): Promise<Draft> {
  const { source, name } = await detailsOf(id);
  return (
    loadDrafts().find(({ publishedAs, text }) => publishedAs === id && text === source) ?? newDraft(source, name, id)
  );
}

/** A game file as it is, or an MGF file as YAML, under comments that say what had to be assumed. */
export async function draftOfFile(file: File): Promise<Draft> {
  if (file.size > MAX_BYTES) throw tooLong(file.name);
  const text = textOf({ source: await readTextFile(file, WORDS.notText(file.name)), file: file.name });
  if (text.includes('\0')) throw new Error(WORDS.notText(file.name));
  if (!(await import('../../formats/mgf/import.ts')).isMgf(text)) return newDraft(text, file.name);
  const { yaml, assumptions } = await importMgf(text, file.name);
  const notes = assumptions.map(({ message }) => `# ${sentenceOf(message).replace(/\s+/g, ' ')}\n`);
  return newDraft(notes.join('') + yaml, file.name);
}
