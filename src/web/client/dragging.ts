import { useRef } from 'preact/hooks';
import type { Point } from '../../map/rooms.ts';

/** A finger moves this far in a tap. */
const SLOP_PX = 8;

/** Handlers for an element that can be dragged, and whose children can still be clicked. `onDrag` is told each move. */
export function useDragging(onDrag: (by: Point) => void) {
  const grip = useRef<(Point & { dragging: boolean }) | undefined>(undefined);
  return {
    onPointerDown({ isPrimary, clientX: x, clientY: y }: PointerEvent) {
      if (isPrimary) grip.current = { x, y, dragging: false };
    },
    onPointerMove({ isPrimary, buttons, pointerId, currentTarget, clientX: x, clientY: y }: PointerEvent) {
      const last = grip.current;
      if (!last || !isPrimary || buttons === 0) return;
      if (!last.dragging && Math.hypot(x - last.x, y - last.y) < SLOP_PX) return;
      (currentTarget as Element).setPointerCapture(pointerId);
      grip.current = { x, y, dragging: true };
      onDrag({ x: x - last.x, y: y - last.y });
    },
    onClickCapture(event: MouseEvent) {
      if (grip.current?.dragging) event.stopPropagation();
      grip.current = undefined;
    },
  };
}
