/** Completion, and help on hovering. */
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippet,
} from '@codemirror/autocomplete';
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip, type Tooltip } from '@codemirror/view';
import { Reading } from '../../../../lint/reading.ts';
import { mend } from './mending.ts';
import type { Proofreader } from './proofreader.ts';
import { expectationAt, type Suggestion, suggestionsAt } from './suggestions.ts';

/** Enter after one of these is a new line, and must not choose from a list. */
const ENDS_A_LINE = /^(break|do|else|end|false|nil|repeat|return|then|true)$/;

function explanation({ label, signature = label, doc = '' }: Suggestion): HTMLElement {
  const box = Object.assign(document.createElement('div'), { className: 'explanation' });
  const code = (textContent: string) => Object.assign(document.createElement('code'), { textContent });
  const prose = document.createElement('p');
  prose.append(...doc.split('`').map((part, index) => (index % 2 ? code(part) : part)));
  box.append(code(signature), ...(doc ? [prose] : []));
  return box;
}

function readUpTo(state: EditorState, at: number, { setting }: Proofreader) {
  const mended = setting && mend(state.sliceDoc(0, at));
  return mended && { ...mended, reading: new Reading(mended.tree, setting) };
}

function completionOf(suggestion: Suggestion): Completion {
  const { label, type, doc, template } = suggestion;
  return { label, type, apply: template && snippet(template), info: doc && (() => explanation(suggestion)) };
}

function completeName(
  { state, pos, explicit }: CompletionContext,
  proofreader: Proofreader,
): CompletionResult | null {
  const place = readUpTo(state, pos, proofreader);
  if (!place || /^\d/.test(place.word)) return null;
  const { reading, node, word } = place;
  const from = pos - word.length;
  const suggestions = suggestionsAt(reading, node);
  const isOpening = /["':]$|[^.]\.$/.test(state.sliceDoc(from - 2, from));
  const isFinished =
    ENDS_A_LINE.test(word) || suggestions.some(({ label, type }) => label === word && type === 'variable');
  if (!explicit && (isFinished || (word === '' && !isOpening))) return null;
  return { from, options: suggestions.map(completionOf) };
}

/** By its first digits, or by a word of its name. */
function completeVnum(
  { state, pos, explicit }: CompletionContext,
  proofreader: Proofreader,
): CompletionResult | null {
  const place = readUpTo(state, pos, proofreader);
  const kind = place?.node.type === 'Identifier' && expectationAt(place.reading, place.node).vnum;
  if (!kind || (place.word === '' && !explicit)) return null;
  const found = proofreader.knowledge.find(kind, place.word);
  if (!explicit && found.some(([vnum]) => vnum === place.word)) return null;
  const options = found.map(([vnum, name]) => ({ label: name, detail: vnum, apply: vnum, type: 'constant' }));
  return { from: pos - place.word.length, options, filter: false };
}

function explainAt(state: EditorState, at: number, proofreader: Proofreader): Tooltip | null {
  const range = state.wordAt(at);
  const place = range && readUpTo(state, range.to, proofreader);
  const meant = place && suggestionsAt(place.reading, place.node).find(({ label }) => label === place.word);
  if (!range || !meant?.doc) return null;
  return { pos: range.from, end: range.to, above: true, create: () => ({ dom: explanation(meant) }) };
}

export function help(proofreader: Proofreader): Extension {
  return [
    autocompletion({
      icons: false,
      override: [
        (context) => completeName(context, proofreader),
        (context) => completeVnum(context, proofreader),
      ],
    }),
    hoverTooltip(({ state }, at) => explainAt(state, at, proofreader)),
  ];
}
