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
