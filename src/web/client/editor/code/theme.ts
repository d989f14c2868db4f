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
    '.vnum-name::after': {
      content: 'attr(data-name)',
      margin: '0 2px 0 5px',
      padding: '0 5px',
      borderRadius: '5px',
      background: 'var(--raised)',
      color: 'var(--faint)',
      font: '11px system-ui, sans-serif',
    },
    '.explanation': { padding: '4px 8px', font: '13px/1.45 system-ui, sans-serif', whiteSpace: 'normal' },
    '.explanation code': { color: 'var(--lamp)', font: '12px var(--mono)' },
    '.explanation p': { margin: '4px 0 0', color: 'var(--text)' },
    // CodeMirror's own marks are images in data: URLs, which the page's policy forbids.
    '.cm-lintRange': {
      backgroundImage: 'none',
      textDecoration: 'underline wavy var(--mark)',
      textUnderlineOffset: '3px',
    },
    '.cm-lint-marker': {
      content: 'normal',
      width: '9px',
      height: '9px',
      margin: '3px',
      borderRadius: '50%',
      background: 'var(--mark)',
    },
    '.cm-lintRange-warning, .cm-lint-marker-warning': { '--mark': 'var(--lamp)' },
    '.cm-lintRange-error, .cm-lint-marker-error': { '--mark': 'var(--bad)' },
    '.cm-panels': { background: 'var(--panel)' },
    '.cm-tooltip': { maxWidth: '36em', border: '1px solid var(--edge)', background: 'var(--raised)' },
  },
  { dark: true },
);

export const theme = [frame, syntaxHighlighting(colours)];
