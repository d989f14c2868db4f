/** The lists of what a room, a character or an item holds. Most are empty, and most of the rest hold one thing. */

/** Every empty list is this one. */
export const NONE: readonly never[] = [];

/** May change `list`, which the result takes the place of. */
export function added<Element>(list: readonly Element[], element: Element): readonly Element[] {
  // A push would make room for seventeen.
  if (list.length === 0) return [element];
  (list as Element[]).push(element);
  return list;
}

/** Likewise. */
export function removed<Element>(list: readonly Element[], element: Element): readonly Element[] {
  const index = list.lastIndexOf(element);
  if (index < 0) return list;
  if (list.length === 1) return NONE;
  (list as Element[]).splice(index, 1);
  return list;
}
