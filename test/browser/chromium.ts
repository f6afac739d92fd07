import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell is the same browser without its windows, and starts sooner. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

/** A browser trusts loopback as it does HTTPS, but not another name for it. */
export const INSECURE_HOST = 'club.test';

export const FLAGS = [
  `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
  '--no-proxy-server',
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  // With no memory for tiles, pages are laid out and painted but never rasterised. A screenshot would be blank.
  '--force-gpu-mem-available-mb=0',
  '--disable-audio-output',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
  // Most pages are gone a moment after they load, before optimising their code or collecting their garbage can pay.
  `--js-flags=${[
    '--single-threaded',
    '--invocation-count-for-maglev=3000',
    '--invocation-count-for-turbofan=50000',
    '--min-semi-space-size=32',
    '--initial-old-space-size=256',
  ].join(' ')}`,
];

export const HOW_TO_GET_IT =
  'Install it (`apt install chromium` on Debian), or set CHROMIUM to the path of Chromium or Chrome.';

function runnable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Where Chromium is, if anywhere. Its absence is an error on CI, and so is a setting that leads nowhere. */
export function findChromium({ CHROMIUM, PATH = '', CI }: NodeJS.ProcessEnv): string | undefined {
  const folders = PATH.split(delimiter).filter(Boolean);
  const onPath = (name: string): string[] => folders.map((folder) => join(folder, name));
  const found = (CHROMIUM ? [CHROMIUM, ...onPath(CHROMIUM)] : NAMES.flatMap(onPath)).find(runnable);
  if (found) return found;
  if (CHROMIUM) throw new Error(`CHROMIUM is set to ${CHROMIUM}, which is not a program.`);
  if (CI === 'true') throw new Error(`The browser tests need Chromium, and it was not found. ${HOW_TO_GET_IT}`);
  return undefined;
}
