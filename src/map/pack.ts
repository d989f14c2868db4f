import type { Point } from './rooms.ts';

export interface Size {
  width: number;
  height: number;
}

export interface Packing<Box> extends Size {
  boxes: (Point & { box: Box })[];
}

/** Sets boxes out in reading order, in rows that make the whole about as wide as it is high. */
export function pack<Box extends Size>(boxes: Box[], gap: number): Packing<Box> {
  const area = boxes.reduce((sum, { width, height }) => sum + (width + gap) * (height + gap), 0);
  const rowWidth = boxes.reduce((widest, { width }) => Math.max(widest, width), Math.sqrt(area) * 1.3);
  const packing: Packing<Box> = { boxes: [], width: 0, height: 0 };
  let [x, y] = [0, 0];
  for (const box of boxes) {
    if (x + box.width > rowWidth) [x, y] = [0, packing.height + gap];
    packing.boxes.push({ box, x, y });
    packing.width = Math.max(packing.width, x + box.width);
    packing.height = Math.max(packing.height, y + box.height);
    x += box.width + gap;
  }
  return packing;
}
