/** Where in a game file the cursor is. */
export interface CursorContext {
  /** The keys that lead there. Lists leave no trace, since one item may stand for a list anywhere. */
  readonly keys: readonly string[];
  /** An item of a list may be a value, or the first key of a map. */
  readonly wants: 'key' | 'value' | 'item';
  /** What has been typed of it. */
  readonly typed: string;
}

interface Frame {
  /** Of a key that is not in brackets. */
  readonly indent?: number;
  readonly bracket?: string;
  key?: string | undefined;
}

const TOKEN = /"(?:\\.|[^"\\])*"|'[^']*'|(?<=^|\s)#.*|:(?=\s|$)|./g;

/** Reads the text before the cursor, which is seldom valid YAML. It is undefined in a comment. */
export function contextAfter(before: string): CursorContext | undefined {
  const frames: Frame[] = [];
  const lines = before.split('\n');
  let wants: CursorContext['wants'] = 'key';
  let typed = '';
  const inBrackets = (): Frame | undefined => (frames.at(-1)?.bracket ? frames.at(-1) : undefined);
  const startEntry = (frame: Frame): void => {
    frame.key = undefined;
    wants = frame.bracket === '{' ? 'key' : 'item';
  };

  for (const [index, line] of lines.entries()) {
    const isLast = index === lines.length - 1;
    if (!isLast && /^\s*(?:#|$)/.test(line)) continue;
    const lead = /^\s*(?:-\s+)*/.exec(line)?.[0] ?? '';
    // A bracket that was left open ends where the indentation does.
    const ended = frames.findIndex(({ indent = -1 }) => indent >= lead.length);
    if (ended >= 0) frames.length = ended;
    if (!inBrackets()) wants = lead.includes('-') ? 'item' : 'key';
    typed = '';
    for (const [token] of line.slice(lead.length).matchAll(TOKEN)) {
      const open = inBrackets();
      const word = typed;
      const opened: Frame = { bracket: token };
      typed = '';
      if (token.startsWith('#') && isLast) return undefined;
      if (token === ':' && wants !== 'value') {
        const key = word.trim().replace(/^(["'])(.*)\1$/, '$2');
        if (open) open.key = key;
        else frames.push({ indent: lead.length, key });
        wants = 'value';
      } else if ('{['.includes(token) && word === '') {
        frames.push(opened);
        startEntry(opened);
      } else if (open && '}]'.includes(token)) {
        frames.pop();
        wants = 'value';
        typed = token;
      } else if (open && token === ',') startEntry(open);
      else typed = (word + token).trimStart();
    }
  }
  return { keys: frames.flatMap(({ key }) => key ?? []), wants, typed };
}
