import { useEffect, useRef } from 'preact/hooks';
import type { Path } from '../../../building/tree.ts';
import { startsWith } from './field-edits.ts';
import type { Form } from './form.ts';

/** For the element that shows `path`: brings it into sight when a link leads there. */
export function useReveal<Shown extends HTMLElement>({ target }: Form, path: Path) {
  const element = useRef<Shown>(null);
  useEffect(() => {
    if (target?.length !== path.length || !startsWith(target, path)) return;
    element.current?.scrollIntoView({ block: 'center' });
    element.current?.querySelector<HTMLElement>('summary, input, select, textarea')?.focus();
  }, [target]);
  return element;
}
