/** The page's colours reach into the shadow root as variables. */
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: '#c3a6ff' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: tags.number, color: 'var(--lamp)' },
  { tag: tags.comment, color: 'var(--faint)', fontStyle: 'italic' },
  { tag: tags.standard(tags.variableName), color: '#7fd0ff' },
]);

const frame = EditorView.theme(
  {
    '&': { height: '100%', color: 'var(--moon)', fontSize: '13px' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.5' },
    '.cm-gutters': { border: 'none', background: 'var(--panel)', color: 'var(--faint)' },
    '.cm-activeLine': { background: '#ffffff0a' },
    '.cm-panels': { background: 'var(--panel)' },
    '.cm-tooltip': { maxWidth: '36em', border: '1px solid var(--edge)', background: 'var(--raised)' },
  },
  { dark: true },
);

export const theme = [frame, syntaxHighlighting(colours)];
