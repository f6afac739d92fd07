import type { Extension, Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

const typed = ({ state }: EditorView, text: string): Transaction =>
  state.update(state.replaceSelection(text), { userEvent: 'input.type', scrollIntoView: true });

/**
 * Types over a selection instead of the browser. Chrome would give the new text the old text's colours, by a style
 * attribute that the content security policy refuses.
 */
export const overtype: Extension = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { from, to, empty } = view.state.selection.main;
    if (empty || inputType !== 'insertText' || !data) return false;
    // A bracket goes round the selection, by one of these handlers.
    const handlers = view.state.facet(EditorView.inputHandler);
    if (!handlers.some((handle) => handle(view, from, to, data, () => typed(view, data))))
      view.dispatch(typed(view, data));
    return true;
  },
  compositionstart(_event, view) {
    if (!view.state.selection.main.empty) view.dispatch(typed(view, ''));
  },
});
