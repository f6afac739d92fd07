import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useLater } from '../page/later.ts';
import { Message } from '../page/message.tsx';
import { say } from '../tuning.ts';
import type { Editor } from './editor/editor.ts';
import type { InWorkshop } from './store.ts';
import { WORDS } from './words.ts';

/** The draft's text, and under it what is wrong with it. */
export function Desk({ workshop }: InWorkshop): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(undefined);
  const code = useLater(
    true,
    () => import('./editor/editor.ts'),
    () => (workshop.notice.value = say('notFetched')),
  );
  useEffect(() => {
    editor.current = host.current ? code?.openEditor(host.current, workshop) : undefined;
    return editor.current?.close;
  }, [code]);

  const verdict = workshop.verdict.value;
  const problems = verdict?.problems ?? [];
  const mood = !verdict || problems.length === 0 ? 'sound' : verdict.isSound ? 'odd' : 'faulty';
  return (
    <section class="paper desk" aria-label={WORDS.desk}>
      <div ref={host} class="code" />
      <div class={`verdict ${mood}`}>
        <p role="status">
          {verdict
            ? WORDS.verdict(problems.length, verdict.isSound, workshop.bench.value !== undefined)
            : WORDS.checking}
        </p>
        <ul>
          {problems.map((problem) => (
            <li key={`${problem.line} ${problem.column} ${problem.message}`}>
              <button type="button" onClick={() => editor.current?.show(problem)}>
                <b>{WORDS.line(problem.line)}</b> <Message text={problem.message} />
              </button>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
