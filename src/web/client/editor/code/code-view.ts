import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput, StreamLanguage } from '@codemirror/language';
import { lua } from '@codemirror/legacy-modes/mode/lua';
import { lintGutter, lintKeymap } from '@codemirror/lint';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { Annotation, EditorState, Transaction } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import type { Mark } from '../../../../building/code-protocol.ts';
import type { BuildSession } from '../build-session.ts';
import { help } from './help.ts';
import { lineAt, Proofreader } from './proofreader.ts';
import { theme } from './theme.ts';
import { vnumNames } from './vnum-names.ts';

export interface CodeProps {
  session: BuildSession;
  /** Among the game's texts, such as `script:village.yaml`. */
  id: string;
  /** What a screen reader calls it. */
  label: string;
  value: string;
  /** At every key, and never for a new `value`. */
  onChange(text: string): void;
  /** Besides those that the editor finds for itself. */
  problems?: readonly Mark[];
  /** Each new object moves the cursor, so keep it in state. */
  goTo?: { line: number };
}

const fromOutside = Annotation.define<true>();

/** Only what differs is replaced, so that the cursor stays where it was. */
function difference(before: string, after: string) {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let kept = 0;
  while (kept < shorter - from && before.at(-kept - 1) === after.at(-kept - 1)) kept++;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

/** Left to itself, Chromium keeps the colour of what is replaced by an inline style, which the page's policy forbids. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== 'insertText' || data === null) return false;
  // The browser tells of a new selection a moment late.
  document.dispatchEvent(new Event('selectionchange'));
  if (view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
  return true;
}

export class CodeView {
  private readonly view: EditorView;
  private proofreader: Proofreader;

  constructor(
    host: HTMLElement,
    private props: CodeProps,
  ) {
    // In a shadow root CodeMirror adopts its style sheets. Elsewhere it writes a <style>, which the page's policy forbids.
    const root = host.attachShadow({ mode: 'open' });
    this.view = new EditorView({ root, parent: root });
    this.proofreader = this.begin();
    this.point();
    // The page's own keys, such as undo, mean something else here. Saving does not.
    host.addEventListener('keydown', (event) => {
      if (!((event.ctrlKey || event.metaKey) && event.key === 's')) event.stopPropagation();
    });
  }

  show(props: CodeProps): void {
    const { view, props: before } = this;
    this.props = props;
    if (props.id !== before.id) {
      this.proofreader.close();
      this.proofreader = this.begin();
      return this.point();
    }
    if (props.value !== before.value) this.replace(view.state.toText(props.value).toString());
    this.point(before);
  }

  close(): void {
    this.proofreader.close();
    this.view.destroy();
  }

  private replace(text: string): void {
    const shown = this.view.state.doc.toString();
    const annotations = [fromOutside.of(true), Transaction.addToHistory.of(false)];
    if (text !== shown) this.view.dispatch({ changes: difference(shown, text), annotations });
  }

  private point(before?: CodeProps): void {
    const { view } = this;
    const { problems = [], goTo } = this.props;
    const { doc } = view.state;
    if (JSON.stringify(problems) !== JSON.stringify(before?.problems ?? [])) this.proofreader.give(problems);
    if (!goTo || goTo === before?.goTo) return;
    const { from } = lineAt(doc, goTo.line);
    view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
    view.focus();
  }

  /** Shows another text, with a history of its own. */
  private begin(): Proofreader {
    const { session, id, value, label } = this.props;
    const proofreader = new Proofreader(this.view, session, id);
    const state = EditorState.create({
      doc: value,
      extensions: [
        lintGutter(),
        lineNumbers(),
        highlightActiveLine(),
        highlightSelectionMatches(),
        history(),
        indentOnInput(),
        bracketMatching(),
        StreamLanguage.define(lua),
        theme,
        help(proofreader),
        vnumNames,
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap, indentWithTab]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label }),
        EditorView.domEventHandlers({ focus: () => proofreader.refresh(), beforeinput: typeOverSelection }),
        EditorView.updateListener.of((update) => {
          if (!update.docChanged) return;
          proofreader.noteEdit(update);
          if (!update.transactions.some((each) => each.annotation(fromOutside)))
            this.props.onChange(update.state.doc.toString());
        }),
      ],
    });
    this.view.setState(state);
    proofreader.refresh();
    return proofreader;
  }
}
