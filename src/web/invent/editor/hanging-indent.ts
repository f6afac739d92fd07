import type { Extension } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

/** In characters: how much further in a wrapped line goes on, and the furthest. */
const HANG = { extra: 2, most: 16 };

/** Wraps long lines inside their own indentation, which in YAML is their meaning. */
export const hangingIndent: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(['doc'], ({ doc }) =>
    Decoration.set(
      Array.from({ length: doc.lines }, (_, index) => {
        const { from, text } = doc.line(index + 1);
        const depth = Math.min(HANG.most, (/^[ -]*/.exec(text)?.[0].length ?? 0) + HANG.extra);
        const style = `padding-left: ${depth + 0.5}ch; text-indent: -${depth}ch`;
        return Decoration.line({ attributes: { style } }).range(from);
      }),
    ),
  ),
];
