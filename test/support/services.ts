import { inject } from 'vitest';
import type { ServiceName } from '../runner/services.ts';

/** Where to reach a program that the whole run shares: Chromium's WebSocket, or the folder of PostgreSQL's socket. */
export async function addressOf(name: ServiceName): Promise<string> {
  const response = await fetch(`${inject('services')}/${name}`);
  const text = await response.text();
  if (!response.ok) throw new Error(`Cannot start ${name}. ${text}`);
  return text;
}
