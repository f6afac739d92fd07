import type { FastifyInstance } from 'fastify';
import { afterAll, beforeAll } from 'vitest';
import { type AppOptions, createApp } from '../../src/server/app.ts';
import { compilerFor } from '../support/compiler.ts';

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR';

export interface Serving {
  get(path: string, init?: RequestInit): Promise<Response>;
  body(path: string): Promise<string>;
  /** The body of an answer that must be 200. */
  bytes(path: string): Promise<Buffer>;
}

/** Runs the site on loopback for the tests of a file or suite. */
export function serving(options?: AppOptions): Serving {
  let app: FastifyInstance;
  let origin: string;
  beforeAll(async () => {
    app = await createApp({ ...options, compiler: compilerFor(options?.club) });
    origin = await app.listen({ host: '127.0.0.1', port: 0 });
  });
  afterAll(() => app.close());

  const get = (path: string, init?: RequestInit): Promise<Response> => fetch(origin + path, init);
  return {
    get,
    body: async (path) => (await get(path)).text(),
    async bytes(path) {
      const response = await get(path);
      if (response.status !== 200) throw new Error(`${response.status}: ${await response.text()}`);
      return Buffer.from(await response.arrayBuffer());
    },
  };
}
