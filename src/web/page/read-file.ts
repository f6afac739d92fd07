import { decodeSource } from '../../formats/decode.ts';
import { BoardwrightError } from '../../rules/error.ts';
import { SITE_WORDS } from '../words.ts';

/** A chosen file's text. The library's message for a binary file asks for an encoding, which no page has a field for. */
export async function readTextFile(file: File, notText: string = SITE_WORDS.notText): Promise<string> {
  try {
    return await decodeSource(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    throw error instanceof BoardwrightError && error.code === 'unreadable-file' ? new Error(notText) : error;
  }
}
