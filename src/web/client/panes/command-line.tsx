import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../game.ts';
import { completions, History } from '../line-memory.ts';

const MAX_PASTED_LINES = 100;

export function CommandLine({ game }: { game: Game }) {
  const input = useRef<HTMLInputElement>(null);
  const [history] = useState(() => new History());
  /** What Tab is cycling through. */
  const offers = useRef<string[]>([]);

  // A half-typed password must not be shown when the game stops asking for one.
  useLayoutEffect(() => {
    if (input.current && !game.secret) input.current.value = '';
  }, [game.secret]);

  useEffect(() => {
    input.current?.focus();
    const redirectTyping = (event: KeyboardEvent) => isStrayTyping(event) && input.current?.focus();
    addEventListener('keydown', redirectTyping);
    return () => removeEventListener('keydown', redirectTyping);
  }, []);

  function send(line: string): void {
    if (game.character && !game.secret) history.add(line);
    game.type(line);
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (!input.current) return;
    send(input.current.value);
    input.current.value = '';
    input.current.focus();
  }

  function complete(typed: string): string | undefined {
    if (!offers.current.includes(typed))
      offers.current = completions(typed, history, game.transcript.entries);
    const next = offers.current[offers.current.indexOf(typed) + 1];
    // After the last offer Tab moves the focus as usual, so the keyboard is never trapped here.
    if (next === undefined) offers.current = [];
    return next;
  }

  function replacementFor({ key, shiftKey }: KeyboardEvent, typed: string): string | undefined {
    if (key === 'Escape') return '';
    if (game.secret) return undefined;
    if (key === 'ArrowUp' || key === 'ArrowDown') return history.step(key === 'ArrowUp' ? 1 : -1, typed);
    return key === 'Tab' && !shiftKey ? complete(typed) : undefined;
  }

  function onKeyDown(event: KeyboardEvent, field: HTMLInputElement): void {
    if (event.isComposing) return;
    if (event.key === 'PageUp' || event.key === 'PageDown') {
      const transcript = document.getElementById('transcript');
      transcript?.scrollBy(0, transcript.clientHeight * (event.key === 'PageUp' ? -0.9 : 0.9));
    }
    const replacement = replacementFor(event, field.value);
    if (replacement === undefined) return;
    event.preventDefault();
    field.value = replacement;
  }

  /** As in a terminal, each whole line of a paste is sent, which is how descriptions and Lua reach the line editor. */
  function onPaste(event: ClipboardEvent, field: HTMLInputElement): void {
    const lines = event.clipboardData?.getData('text').split(/\r\n?|\n/) ?? [];
    if (lines.length < 2 || game.secret) return;
    event.preventDefault();
    if (lines.length > MAX_PASTED_LINES && !confirm(`Send ${lines.length} lines to the game?`)) return;
    lines[0] = field.value + lines[0];
    field.value = lines.pop() ?? '';
    lines.forEach(send);
  }

  return (
    <form class="command-line" onSubmit={onSubmit}>
      <input
        ref={input}
        {...(game.secret ? { type: 'password' } : { type: 'text' })}
        aria-label={game.secret ? 'Password' : 'Command'}
        placeholder={placeholder(game)}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="send"
        onKeyDown={(event) => onKeyDown(event, event.currentTarget)}
        onPaste={(event) => onPaste(event, event.currentTarget)}
      />
      <button class="primary">Send</button>
    </form>
  );
}

function placeholder({ secret, character }: Game): string {
  if (secret) return 'This stays hidden';
  return character ? 'What do you do?' : 'Type your answer here';
}

/** A letter typed while the focus is on nothing that takes text. */
function isStrayTyping({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  const inField = target instanceof Element && target.closest('input, textarea, select, .editor') !== null;
  return /^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey && !inField;
}
