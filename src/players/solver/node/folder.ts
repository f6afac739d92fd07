import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants, gunzipSync, gzipSync } from 'node:zlib';
import { troubleWith } from '../../../game/files.ts';
import { BoardwrightError } from '../../../rules/error.ts';
import type { Archive, Part } from '../archive.ts';

/** It rises with any change to what a part holds, or to how positions are numbered. */
const FORMAT = 1;
const PART = '.gz';
const DRAFT = '.draft';
/** Milliseconds after which a draft must be what is left of a process that was killed. */
const ABANDONED_AFTER = 600_000;

/** A part's first line. It says what the part is, so that one that has been copied or renamed is rejected. */
interface Cover {
  readonly format: number;
  readonly rules: string;
  readonly name: string;
  readonly lengths: readonly number[];
  readonly head: unknown;
}

const isAbsent = (error: unknown): boolean =>
  ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');

/** An archive on disk. Each part is a gzip file, whose checksum shows up damage, and is renamed into place once it is whole. */
export class Folder implements Archive {
  readonly path: string;
  readonly #rules: string;
  /** The parts that `onDamage` has been told of. */
  readonly #damaged = new Set<string>();
  readonly #onDamage: ((file: string) => void) | undefined;

  constructor(data: string, fingerprint: string, onDamage?: (file: string) => void) {
    this.path = join(data, 'solutions', `v${FORMAT}`, fingerprint);
    this.#rules = fingerprint;
    this.#onDamage = onDamage;
  }

  names(): string[] {
    return this.#files().flatMap((file) => (file.endsWith(PART) ? file.slice(0, -PART.length) : []));
  }

  read<Head>(name: string): Part<Head> | undefined {
    const file = join(this.path, name + PART);
    const packed = this.#reading(file, () => readFileSync(file));
    const part = packed && this.#unpack<Head>(name, packed);
    if (packed && !part && !this.#damaged.has(name)) {
      this.#damaged.add(name);
      this.#onDamage?.(file);
    }
    return part;
  }

  write(name: string, head: unknown, blocks: readonly ArrayBufferView[] = []): void {
    const bytes = blocks.map(({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength));
    const cover: Cover = { format: FORMAT, rules: this.#rules, name, lengths: bytes.map(({ length }) => length), head };
    const whole = Buffer.concat([Buffer.from(`${JSON.stringify(cover)}\n`), ...bytes]);
    const draft = join(this.path, `${name}.${process.pid}${DRAFT}`);
    this.#writing(() => {
      writeFileSync(draft, gzipSync(whole, { level: constants.Z_BEST_SPEED }));
      renameSync(draft, join(this.path, name + PART));
    });
  }

  remove(name: string): void {
    rmSync(join(this.path, name + PART), { force: true });
  }

  /** Clears away the drafts of writers that were killed. */
  sweep(): void {
    for (const draft of this.#files().filter((file) => file.endsWith(DRAFT))) {
      const path = join(this.path, draft);
      const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Date.now() - written > ABANDONED_AFTER) this.#writing(() => rmSync(path, { force: true }));
    }
  }

  #unpack<Head>(name: string, packed: Buffer): Part<Head> | undefined {
    try {
      const whole = gunzipSync(packed, { chunkSize: 1 << 20 });
      let end = whole.indexOf('\n') + 1;
      const cover = JSON.parse(whole.toString('utf8', 0, end)) as Cover;
      const blocks = cover.lengths.map((length) => {
        end += length;
        return new Uint8Array(whole.subarray(end - length, end)).buffer;
      });
      const isSound =
        cover.format === FORMAT && cover.rules === this.#rules && cover.name === name && end === whole.length;
      return isSound ? { head: cover.head as Head, blocks } : undefined;
    } catch {
      return undefined;
    }
  }

  #files(): string[] {
    return this.#reading(this.path, () => readdirSync(this.path).sort()) ?? [];
  }

  #reading<T>(path: string, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (isAbsent(error)) return undefined;
      throw new BoardwrightError('unreadable-file', `cannot read ${path}: ${troubleWith(error)}`);
    }
  }

  #writing(write: () => void): void {
    try {
      mkdirSync(this.path, { recursive: true });
      write();
    } catch (error) {
      throw new BoardwrightError('invalid-argument', `cannot write to ${this.path}: ${troubleWith(error)}`);
    }
  }
}
