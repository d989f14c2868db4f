import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput, StreamLanguage } from '@codemirror/language';
import { lua } from '@codemirror/legacy-modes/mode/lua';
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { Annotation, EditorState, type Text, Transaction } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import type { Problem } from '../../../../base/problem.ts';
import type { Game } from '../../game.ts';
import { theme } from './theme.ts';

/** Which script the text is. `area` is an area's file, and `file` a path in the game folder, such as `lua/startup.lua`. */
export type ScriptName =
  | { kind: 'area'; area: string }
  | { kind: 'task'; id: string; area?: string }
  | { kind: 'file'; file: string };

/** Its line is counted from the top of the text. */
export type Mark = Omit<Problem, 'file'>;

export interface CodeProps {
  game: Game;
  script: ScriptName;
  /** What a screen reader calls it. */
  label: string;
  value: string;
  /** At every key, and never for a new `value`. */
  onChange(text: string): void;
  /** When the builder leaves the editor or presses Ctrl+S, having typed. The key then goes on to the page. */
  onCommit?(text: string): void;
  /** Besides those that the editor finds for itself. */
  problems?: readonly Mark[];
  /** Each new object moves the cursor, so keep it in state. */
  goTo?: { line: number };
  readOnly?: boolean;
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

const lineAt = (doc: Text, line: number) => doc.line(Math.max(1, Math.min(line, doc.lines)));

function diagnosticOf(doc: Text, { line, severity, message }: Mark): Diagnostic {
  const { from, to, text } = lineAt(doc, line);
  return { from: to - text.trimStart().length || from, to, severity, message };
}

/** What needs a fresh history when it changes. */
const identityOf = ({ script, label, readOnly }: CodeProps) => JSON.stringify([script, label, readOnly]);

export class CodeView {
  private readonly view: EditorView;
  private hasTyped = false;

  constructor(
    host: HTMLElement,
    private props: CodeProps,
  ) {
    // In a shadow root CodeMirror adopts its style sheets. Elsewhere it writes a <style>, which the page's policy forbids.
    const root = host.attachShadow({ mode: 'open' });
    this.view = new EditorView({ root, parent: root, state: this.freshState() });
    host.addEventListener('keydown', (event) => {
      if ((event.ctrlKey || event.metaKey) && event.key === 's') this.commit();
      else event.stopPropagation();
    });
    this.point();
  }

  show(props: CodeProps): void {
    const { view, props: before } = this;
    this.props = props;
    if (identityOf(props) !== identityOf(before)) {
      this.hasTyped = false;
      view.setState(this.freshState());
      return this.point();
    }
    if (props.value !== before.value) this.replace(view.state.toText(props.value).toString());
    this.point(before);
  }

  close(): void {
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
    if (JSON.stringify(problems) !== JSON.stringify(before?.problems ?? [])) {
      const diagnostics = problems.map((problem) => diagnosticOf(doc, problem));
      view.dispatch(setDiagnostics(view.state, diagnostics));
    }
    if (!goTo || goTo === before?.goTo) return;
    const { from } = lineAt(doc, goTo.line);
    view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
    view.focus();
  }

  private commit(): void {
    if (this.hasTyped) this.props.onCommit?.(this.view.state.doc.toString());
    this.hasTyped = false;
  }

  private freshState(): EditorState {
    const { value, label, readOnly = false } = this.props;
    return EditorState.create({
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
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap, indentWithTab]),
        EditorView.lineWrapping,
        EditorState.readOnly.of(readOnly),
        EditorView.contentAttributes.of({ 'aria-label': label }),
        EditorView.domEventHandlers({ blur: () => this.commit() }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (!docChanged || transactions.some((each) => each.annotation(fromOutside))) return;
          this.hasTyped = true;
          this.props.onChange(state.doc.toString());
        }),
      ],
    });
  }
}
