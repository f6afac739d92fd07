import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { type Command, Option } from 'commander';
import type { FastifyInstance } from 'fastify';
import { BoardwrightError } from '../rules/error.ts';
import { type DataFlags, takesData } from './data.ts';
import { openTuning, takesTuning } from './tuning.ts';
import { addPair, type Pairs, wholeNumber } from './values.ts';

const DEFAULT_PORT = 8080;
const LOOPBACK = '127.0.0.1';
const ANY_ADDRESS = '0.0.0.0';

/** Under the ten seconds that Docker allows before it kills. */
const STOP_MILLISECONDS = 8000;
const LINGER_MILLISECONDS = 1000;

const LOG_LEVELS = ['error', 'warn', 'info', 'debug'] as const;

interface ServeFlags extends DataFlags {
  readonly port: number;
  readonly host?: string;
  readonly lan?: boolean;
  readonly only?: 'diagrams';
  readonly games?: string;
  readonly tuning?: string;
  readonly encoding?: string;
  readonly limit?: Pairs;
  readonly log: (typeof LOG_LEVELS)[number];
  readonly proxies?: number;
}

function listenFailure({ code, message }: NodeJS.ErrnoException): string {
  if (code === 'EADDRINUSE') return 'another program is using that port; choose another with --port';
  if (code === 'EACCES') return 'that port needs privileges; choose one above 1023 with --port';
  return ['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'].includes(code ?? '')
    ? 'that is not an address of this machine'
    : message;
}

async function showLocalNetwork(port: number): Promise<void> {
  const urls = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}/`);
  if (urls[0] === undefined) return console.error('This machine is on no local network.');
  console.log(`On the local network: ${urls.join(' ')}`);
  const { default: qrcode } = await import('qrcode-terminal');
  qrcode.generate(urls[0], { small: true });
}

/** All that has been acknowledged is stored already, so nothing that is slow to end is worth a long wait. */
async function stop(app: FastifyInstance, signal: string): Promise<void> {
  app.log.info({ signal }, 'stopping');
  const forceExit = setTimeout(() => {
    app.log.warn('stopped before everything had closed');
    process.exit(0);
  }, STOP_MILLISECONDS);
  await app.close();
  clearTimeout(forceExit);
  // For `localhost`, Fastify listens on a second address too, and does not end that one's connections.
  setTimeout(() => process.exit(0), LINGER_MILLISECONDS).unref();
}

async function serve(flags: ServeFlags): Promise<void> {
  const { port, lan, only, data, games, limit, log, proxies, host = lan ? ANY_ADDRESS : LOOPBACK } = flags;
  // V8 would collect the whole heap each time that it grew by a tenth, and with thousands of sockets that delays every game.
  setFlagsFromString('--heap-growing-percent=100');
  const { createApp } = await import('../server/app.ts');
  const app = await createApp({
    only,
    data,
    games,
    encoding: flags.encoding,
    log,
    proxies,
    tuning: await openTuning(flags.tuning, flags),
    publicUrl: process.env.PUBLIC_URL,
    club: {
      databaseUrl: process.env.DATABASE_URL,
      smtpUrl: process.env.SMTP_URL,
      mailFrom: process.env.MAIL_FROM,
      limits: limit,
    },
  });
  await app.listen({ port, host }).catch(async (error: NodeJS.ErrnoException) => {
    await app.close();
    throw new BoardwrightError('invalid-argument', `cannot listen on ${host} port ${port}: ${listenFailure(error)}`);
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop(app, signal));

  const bound = (app.server.address() as AddressInfo).port;
  const shown = [ANY_ADDRESS, '::'].includes(host) ? LOOPBACK : host.includes(':') ? `[${host}]` : host;
  console.log(`Boardwright is at http://${shown}:${bound}/`);
  if (lan) await showLocalNetwork(bound);
}

export function addServe(program: Command): void {
  takesData(takesTuning(program.command('serve')))
    .description('serve the pages, the diagrams and online play')
    .addOption(
      new Option('--port <N>', '0 takes any free port')
        .env('PORT')
        .default(DEFAULT_PORT)
        .argParser(wholeNumber(0, 65_535)),
    )
    .option('--host <ADDRESS>', 'the address to listen on; loopback by default')
    .addOption(new Option('--lan', 'open it to the local network, and show a QR code').conflicts('host'))
    .addOption(new Option('--only <PART>', 'serve that part alone').choices(['diagrams']))
    .option('--games <DIR>', 'a folder of .yaml and .mgf files, to serve beside the shipped games')
    .option('--limit <NAME=NUMBER>', 'change one of the limits on size and rate; repeat for more', addPair)
    .option('--proxies <N>', 'how many reverse proxies stand in front of it', wholeNumber(0, 9))
    .addOption(new Option('--log <LEVEL>', 'the least to log, on standard error').choices(LOG_LEVELS).default('warn'))
    .addHelpText(
      'after',
      '\nSet PUBLIC_URL to the address at which others reach this server, for the links that pages offer.' +
        '\nSet DATABASE_URL to keep online play in PostgreSQL, in place of the data folder.' +
        '\nSet SMTP_URL to send mail, and MAIL_FROM to name its sender.',
    )
    .action(serve);
}
