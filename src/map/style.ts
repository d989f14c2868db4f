import type { DoorState, Sector } from '../content/vocabulary.ts';

export const INK = {
  paper: '#0b1020',
  panel: '#11182d',
  text: '#e8ecf8',
  faint: '#9aa6c8',
  line: '#7f8fbf',
  bent: '#c9a2ff',
  elsewhere: '#6fdcc8',
  giver: '#ffd166',
  receiver: '#8fe388',
  target: '#ff8f8f',
} as const;

export const DOOR_INK: Record<DoorState, string> = { open: INK.panel, closed: '#e0a95c', locked: '#ff6b6b' };

export const SECTOR_INK: Record<Sector, string> = {
  inside: '#2b3352',
  city: '#414660',
  field: '#38552f',
  forest: '#1f4a35',
  hills: '#55502c',
  mountain: '#54443f',
  water_swim: '#1f4f78',
  water_noswim: '#183d6e',
  underwater: '#132f58',
  air: '#3b5a75',
  desert: '#66522a',
  underground: '#372c3f',
  swamp: '#35452f',
};

export const FONT = 'Helvetica, Arial, sans-serif';

/** Breaks a name into at most `maxLines` lines of about `width` characters, and marks any cut. */
export function wrapLabel(label: string, width: number, maxLines: number): string[] {
  const lines: string[] = [];
  for (const word of label.split(/[\s\p{Cc}]+/u).filter(Boolean)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  const kept = [...lines.slice(0, maxLines - 1), lines.slice(maxLines - 1).join(' ')].filter(Boolean);
  return kept.map((line) => (line.length > width ? `${[...line].slice(0, width - 1).join('')}…` : line));
}
