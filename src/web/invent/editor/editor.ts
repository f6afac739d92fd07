import schema from 'virtual:schema';
import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, type IndentContext, indentService } from '@codemirror/language';
import { type Diagnostic, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import type { ChangeSpec, Text } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import { effect } from '@preact/signals';
import type { FileSpec } from '../../../formats/game-file/schema.ts';
import type { Problem } from '../../../game/index.ts';
import type { Workshop } from '../store.ts';
import { WORDS } from '../words.ts';
import { contextAfter } from './cursor-context.ts';
import { hangingIndent } from './hanging-indent.ts';
import { overtype } from './overtype.ts';
import { suggestionsAt } from './suggest.ts';
import { theme } from './theme.ts';

export interface Editor {
  /** Puts the cursor on a problem. */
  show(problem: Problem): void;
  close(): void;
}

function complete({ state, pos, explicit }: CompletionContext, file: FileSpec | undefined): CompletionResult | null {
  const spot = contextAfter(state.sliceDoc(0, pos));
  const isAfterKey = state.sliceDoc(Math.max(0, pos - 2), pos) === ': ';
  if (!spot || !(explicit || spot.typed || isAfterKey)) return null;
  const hasColon = /^[\w ]*:/.test(state.sliceDoc(pos, state.doc.lineAt(pos).to));
  const options = suggestionsAt(schema, spot, file).map(
    ({ text, isKey, about }, index): Completion => ({
      label: text,
      sortText: String(index).padStart(4, '0'),
      ...(isKey && !hasColon && { apply: `${text}: `, type: 'key' }),
      ...(about && { info: about.replaceAll('`', '') }),
    }),
  );
  // Once a value is whole, Enter should begin a new line.
  if (!explicit && options.some(({ label, type }) => label === spot.typed && type !== 'key')) return null;
  return { from: pos - spot.typed.length, options };
}

/** What follows a key with no value belongs inside it. */
function indentAfterKey(context: IndentContext, pos: number): number | undefined {
  const lead = /^([ -]*)[^#]*: *$/.exec(context.lineAt(pos, -1).text)?.[1];
  return lead === undefined ? undefined : lead.length + context.unit;
}

/** From a problem's place to the end of the key or value that begins there. */
function rangeOf(doc: Text, { line, column }: Problem): { from: number; to: number } {
  const { from, text } = doc.line(Math.min(line, doc.lines));
  const start = Math.max(0, Math.min(column - 1, text.trimEnd().length - 1));
  const length = /^.[^,:\]}#]*/.exec(text.slice(start))?.[0].trimEnd().length ?? 0;
  return { from: from + start, to: from + start + length };
}

/** The one stretch in which two texts differ, so that the cursor and the view stay where they are. */
function changeTo(old: string, text: string): ChangeSpec {
  const shorter = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < shorter && old[from] === text[from]) from++;
  while (from + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

/** Edits a workshop's draft, and marks its problems. */
export function openEditor(host: HTMLElement, workshop: Workshop): Editor {
  const { id, text } = workshop.draft.value;
  const view = new EditorView({
    doc: text,
    // In a document, CodeMirror would add a `<style>`, which the content security policy forbids. Here it adopts a sheet.
    parent: host.attachShadow({ mode: 'open' }),
    extensions: [
      lineNumbers(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      history(),
      bracketMatching(),
      closeBrackets(),
      yaml(),
      indentService.of(indentAfterKey),
      theme,
      autocompletion({
        override: [(context) => complete(context, workshop.preview.value?.file)],
        activateOnCompletion: ({ type }) => type === 'key',
        icons: false,
        maxRenderedOptions: 10,
      }),
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        indentWithTab,
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        ...lintKeymap,
      ]),
      hangingIndent,
      overtype,
      EditorView.contentAttributes.of({
        'aria-label': WORDS.editor,
        'aria-description': WORDS.editorKeys,
        tabindex: '0',
      }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && workshop.write(String(state.doc))),
    ],
  });

  const stops = [
    effect(() => {
      const [draft, shown] = [workshop.draft.value, String(view.state.doc)];
      if (draft.id === id && draft.text !== shown) view.dispatch({ changes: changeTo(shown, draft.text) });
    }),
    effect(() => {
      const [diagnostics, { doc }] = [workshop.diagnostics.value, view.state];
      if (diagnostics?.text !== String(doc)) return;
      const marks = diagnostics.problems.map((problem): Diagnostic => ({ ...problem, ...rangeOf(doc, problem) }));
      view.dispatch(setDiagnostics(view.state, marks));
    }),
  ];

  return {
    show(problem) {
      const { from, to } = rangeOf(view.state.doc, problem);
      view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      view.focus();
    },
    close() {
      for (const stop of stops) stop();
      view.destroy();
    },
  };
}
