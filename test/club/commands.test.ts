import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { run } from '../support/cli.ts';
import { serve } from '../support/server.ts';
import { pair } from './client.ts';
import { open, scratch } from './databases.ts';

test('serve makes its data folder, is backed up as it runs, logs no secrets, and stops cleanly', async () => {
  const folder = scratch();
  const [data, file, restored] = ['new/data', 'my backup.db', 'restored'].map((name) => join(folder, name));
  const server = await serve({ data }, '--log', 'debug');
  onTestFinished(() => server.stop('SIGKILL'));
  const { id, first, play } = await pair(server.origin);
  await play('e4 e5');
  expect(run(['backup', file, '--data', data])).toMatchObject({ status: 0, lines: [file] });
  const socket = first.follow(id);
  await socket.next('hello');
  expect([await server.stop(), await socket.closed]).toEqual([0, 1001]);

  const messages = server
    .log()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).msg);
  expect(messages).toEqual(expect.arrayContaining(['migrated the database', 'request completed', 'stopping']));
  expect(server.log() + readFileSync(file, 'latin1')).not.toContain(first.token);
  expect(run(['restore', file, '--data', restored]).status).toBe(0);
  expect((await first.at((await open({ data: restored })).origin).view(id)).moves).toEqual(['e4', 'e5']);
});

test('of two servers started at once on one folder, one runs, and its crash leaves no lock', async () => {
  const data = scratch();
  const starts = await Promise.allSettled([serve({ data }), serve({ data })]);
  const running = starts.flatMap((start) => (start.status === 'fulfilled' ? start.value : []));
  for (const server of running) onTestFinished(() => void server.stop('SIGKILL'));
  expect(running).toHaveLength(1);

  const inUse = [1, [expect.stringMatching(/^error: cannot .*club\.db: it is in use already, by a server/)]];
  for (const command of [
    ['serve', '--port', '0'],
    ['restore', 'test/data/club-003.db'],
  ]) {
    const { status, stderr } = run([...command, '--data', data]);
    expect([status, stderr.trim().split('\n')]).toEqual(inUse);
  }
  expect(run(['accounts', 'list', '--data', data])).toMatchObject({ status: 0, stderr: '' });
  await running[0].stop('SIGKILL');
  await open({ data });
  await expect(open({ data })).rejects.toThrow('in use already');
});

test('serve --only diagrams makes no database', async () => {
  const data = join(scratch(), 'data');
  await (await serve({ data }, '--only', 'diagrams')).stop();
  expect(existsSync(data)).toBe(false);
});

test.each([
  [['serve', '--limit', 'request=5'], 'did you mean `requests`'],
  [['backup', 'backup.db'], 'there is no database there'],
  [['restore', 'notes.txt'], 'not a database'],
])('%j is refused in one line, and makes nothing', ([command, ...rest], message) => {
  const folder = scratch();
  writeFileSync(join(folder, 'notes.txt'), 'Not a backup at all.');
  const args = rest.map((arg) => (arg.includes('.') ? join(folder, arg) : arg));
  const { status, stderr } = run([command, ...args, '--data', join(folder, 'data')]);
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(message)]]);
  expect(existsSync(join(folder, 'data'))).toBe(false);
});
