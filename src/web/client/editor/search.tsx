import { useEffect, useState } from 'preact/hooks';
import type { Pointer } from '../../../building/protocol.ts';
import type { BuildSession } from './build-session.ts';

const PAUSE_MS = 120;

/** Finds a room, mob, object or task anywhere in the game. */
export function Search({ session }: { session: BuildSession }) {
  const [words, setWords] = useState('');
  const [result, setResult] = useState<{ words: string; found: Pointer[] }>();
  const [active, setActive] = useState(0);
  /** Enter was pressed before the answer came. */
  const [isEager, setEager] = useState(false);

  useEffect(() => {
    if (words.trim() === '') return setResult(undefined);
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const reply = await session.ask({ do: 'search', words });
      if (isCurrent && reply.ok) setResult({ words, found: reply.found });
    }, PAUSE_MS);
    return () => ((isCurrent = false), clearTimeout(timer));
  }, [words]);

  useEffect(() => {
    if (isEager && result?.words === words) choose(result.found[active]);
  });

  function choose(pointer: Pointer | undefined): void {
    setEager(false);
    if (!pointer?.place) return;
    setWords('');
    void session.go(pointer.place);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === 'Enter') setEager(true);
    if (event.key === 'Escape') setWords('');
    if (!step || !result?.found.length) return;
    event.preventDefault();
    setActive((active + step + result.found.length) % result.found.length);
  }

  return (
    <div class="search">
      <input
        role="combobox"
        aria-label="Search"
        aria-expanded={result !== undefined}
        aria-controls="found"
        aria-activedescendant={result && `found-${active}`}
        placeholder="Search by name or vnum"
        value={words}
        onInput={(event) => (setWords(event.currentTarget.value), setActive(0), setEager(false))}
        onKeyDown={onKeyDown}
      />
      {result && (
        <ul id="found" role="listbox" aria-label="Found" onMouseDown={(event) => event.preventDefault()}>
          {result.found.map((pointer, index) => (
            <li
              id={`found-${index}`}
              role="option"
              aria-selected={index === active}
              aria-disabled={!pointer.place}
              onClick={() => choose(pointer)}
            >
              {pointer.label} <small>{pointer.detail}</small>
            </li>
          ))}
          {result.found.length === 0 && <li>Nothing has that name or vnum.</li>}
        </ul>
      )}
    </div>
  );
}
