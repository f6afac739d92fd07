import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useLazyModule } from '../page/async-hooks.ts';
import { Message } from '../page/message.tsx';
import { say } from '../tuning.ts';
import type { Editor } from './editor/editor.ts';
import type { WorkshopProps } from './store.ts';
import { WORDS } from './words.ts';

/** The draft's text, and under it what is wrong with it. */
export function EditorPane({ workshop }: WorkshopProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(undefined);
  const code = useLazyModule(
    true,
    () => import('./editor/editor.ts'),
    () => (workshop.notice.value = say('notFetched')),
  );
  useEffect(() => {
    editor.current = host.current ? code?.openEditor(host.current, workshop) : undefined;
    return editor.current?.close;
  }, [code]);

  const diagnostics = workshop.diagnostics.value;
  const problems = diagnostics?.problems ?? [];
  const severity = !diagnostics || problems.length === 0 ? 'sound' : diagnostics.isValid ? 'odd' : 'faulty';
  return (
    <section class="paper editor-pane" aria-label={WORDS.editorPane}>
      <div ref={host} class="code" />
      <div class={`diagnostics ${severity}`}>
        <p role="status">
          {diagnostics
            ? WORDS.diagnostics(problems.length, diagnostics.isValid, workshop.preview.value !== undefined)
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
