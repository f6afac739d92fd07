/** Milliseconds that a browser is given to start a download. */
const DOWNLOAD_TIME = 60_000;

const UNREACHABLE =
  'The file was not downloaded, because the server is out of reach. Check your connection and try again.';

function save(name: string, file: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_TIME);
}

/** Has the browser save some text as a file. */
export const download = (name: string, type: string, text: string): void => save(name, new Blob([text], { type }));

/** Our routes refuse with a plain sentence. Anything else, such as a proxy's page, is not fit to show. */
async function reasonOf(refusal: Response, body: Blob): Promise<string> {
  const sentence = body.type.startsWith('text/plain') ? (await body.text()).trim() : '';
  return sentence || `The file was not downloaded: the server answered with status ${refusal.status}.`;
}

/** Has the browser save what the server makes. If that fails, the error's message is a sentence to show. */
export async function downloadFrom(url: string, name: string): Promise<void> {
  const response = await fetch(url).catch(() => undefined);
  const body = await response?.blob().catch(() => undefined);
  if (!response || !body) throw new Error(UNREACHABLE);
  if (!response.ok) throw new Error(await reasonOf(response, body));
  save(name, body);
}
