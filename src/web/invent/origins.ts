// The ways in which a draft begins.
import { readEdition } from '../../club/game-ids.ts';
import type { GameDetails } from '../../club/schemas/games.ts';
import { MOST_BYTES, textOf, tooLong } from '../../formats/game-file/source.ts';
import { gameIds, importMgf } from '../../game/index.ts';
import { findShipped } from '../../game/parse.ts';
import { get } from '../online/api.ts';
import { sentenceOf } from '../words.ts';
import { type Draft, newDraft } from './drafts.ts';
import sample from './sample.yaml?raw';
import { WORDS } from './words.ts';

export const sampleDraft = (): Draft => newDraft(sample);

export const blankDraft = (): Draft => newDraft('format: 1\n');

/** A copy of one of the server's games. A shipped one is renamed, since its own id is taken. */
export async function draftOfGame(id: string, isMine = false): Promise<Draft> {
  if (gameIds.includes(id)) {
    const text = String((await findShipped(id)).source);
    return newDraft(text.replace(/^name: (.*)/m, (_, name: string) => `name: ${WORDS.copyOf(name)}`));
  }
  const { source, name } = await get<GameDetails>(`/games/${encodeURIComponent(id)}`);
  return newDraft(source, name, isMine ? readEdition(id)?.id : '');
}

/** A game file as it is, or an MGF file as YAML, under comments that say what had to be assumed. */
export async function draftOfFile(file: File): Promise<Draft> {
  if (file.size > MOST_BYTES) throw tooLong(file.name);
  const text = textOf({ source: new Uint8Array(await file.arrayBuffer()), file: file.name });
  if (text.includes('\0')) throw new Error(WORDS.notText(file.name));
  if (!(await import('../../formats/mgf/import.ts')).isMgf(text)) return newDraft(text, file.name);
  const { yaml, assumptions } = await importMgf(text, file.name);
  const notes = assumptions.map(({ message }) => `# ${sentenceOf(message).replace(/\s+/g, ' ')}\n`);
  return newDraft(notes.join('') + yaml, file.name);
}
