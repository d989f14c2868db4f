/** The name of each mob, object and room, shown after its vnum. */
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import type { Reading } from '../../../../lint/reading.ts';
import { slotsOf } from '../../../../lint/slots.ts';
import { rangeOf } from '../../../../lint/syntax.ts';

class Name extends WidgetType {
  constructor(private readonly name: string) {
    super();
  }

  override eq(other: Name): boolean {
    return other.name === this.name;
  }

  /** As an attribute, so that it is no part of what is selected, copied or read out. */
  toDOM(): HTMLElement {
    const label = Object.assign(document.createElement('span'), { className: 'vnum-name' });
    label.dataset.name = this.name;
    return label;
  }
}

const setNames = StateEffect.define<DecorationSet>();

export const vnumNames = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (names, { effects, changes }) =>
    effects.find((effect) => effect.is(setNames))?.value ?? names.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** A constant has the name where its number is written. */
export function showNames(reading: Reading): StateEffect<DecorationSet> {
  const { tree, setting } = reading;
  const names = new Map<number, Set<string>>();
  for (const { node, expects } of slotsOf(reading)) {
    const value = tree.valueOf(node);
    const name =
      expects.vnum && value.type === 'NumericLiteral' && setting.directory.nameOf(expects.vnum, value.value);
    const [, end] = rangeOf(value);
    if (name) names.set(end, (names.get(end) ?? new Set<string>()).add(name));
  }
  const widgets = Array.from(names, ([end, all]) =>
    Decoration.widget({ widget: new Name([...all].join(', ')), side: 1 }).range(end),
  );
  return setNames.of(Decoration.set(widgets, true));
}
