import { useEffect, useRef, useState } from 'preact/hooks';
import { completions } from '../completion.ts';
import type { Cover, Game } from '../game.ts';

const MAX_PASTED_LINES = 100;

export function CommandLine({ game }: { game: Game }) {
  const input = useRef<HTMLInputElement>(null);
  const { connection } = game;
  const { history } = game.sent;
  /** What Tab is cycling through. */
  const offers = useRef<string[]>([]);
  /** A line that was begun under cover stays under it, even if the game takes its question away. */
  const begunUnder = useRef<Cover>(undefined);
  const [, setShownCover] = useState<Cover>();
  const cover = () => (game.cover === 'secret' ? 'secret' : (begunUnder.current ?? game.cover));

  useEffect(() => {
    input.current?.focus();
    const redirectTyping = (event: KeyboardEvent) => isStrayTyping(event) && input.current?.focus();
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', redirectTyping, { signal });
    addEventListener('click', (event) => isMouseOnLink(event) && input.current?.focus(), { signal });
    return () => listening.abort();
  }, []);

  // A Tab that found nothing is tried again if the game turns out to have new commands.
  useEffect(() => {
    const field = input.current;
    if (field && !cover() && offers.current.length === 1 && offers.current[0] === field.value)
      fill(field, complete(field.value) ?? '');
  }, [game.commands]);

  function keepCover({ value }: HTMLInputElement): void {
    begunUnder.current = value === '' ? undefined : cover();
    setShownCover(begunUnder.current);
  }

  function fill(field: HTMLInputElement, text: string): void {
    field.value = text;
    keepCover(field);
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    const field = input.current;
    if (!field) return;
    if (connection.over && field.value === '') connection.playAgain();
    else game.type(field.value, cover());
    offers.current = [];
    fill(field, '');
    field.focus();
  }

  /** After the last offer comes what was typed at first. */
  function complete(typed: string): string | undefined {
    if (!offers.current.slice(1).includes(typed)) {
      const { commands, transcript } = game;
      offers.current = [
        typed,
        ...completions(typed, { ...commands, history: history.lines, screen: transcript.entries }),
      ];
      game.refreshCommands();
    }
    return offers.current[(offers.current.indexOf(typed) + 1) % offers.current.length];
  }

  function replacementFor({ key, shiftKey }: KeyboardEvent, typed: string): string | undefined {
    if (key === 'Escape') return '';
    // Tab leaves only an empty field. Otherwise the next keys would press whatever it had moved to.
    if (key === 'Tab' && !shiftKey && typed !== '') return cover() ? typed : complete(typed);
    if (cover() || (key !== 'ArrowUp' && key !== 'ArrowDown')) return undefined;
    return history.step(key === 'ArrowUp' ? 1 : -1, typed);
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
    fill(field, replacement);
  }

  /** As in a terminal, each whole line of a paste is sent, which is how descriptions and Lua reach the line editor. */
  function onPaste(event: ClipboardEvent, field: HTMLInputElement): void {
    const lines = event.clipboardData?.getData('text').split(/\r\n?|\n/) ?? [];
    if (lines.length < 2) return;
    event.preventDefault();
    if (lines.length > MAX_PASTED_LINES && !confirm(`Send ${lines.length} lines to the game?`)) return;
    const { value, selectionStart, selectionEnd } = field;
    lines[0] = value.slice(0, selectionStart ?? undefined) + lines[0];
    const rest = lines.pop() + value.slice(selectionEnd ?? value.length);
    for (const line of lines) game.type(line, cover());
    fill(field, rest);
  }

  return (
    <form class="command-line" onSubmit={onSubmit}>
      <input
        ref={input}
        {...(cover() ? { type: 'password' } : { type: 'text' })}
        aria-label={cover() === 'secret' ? 'Password' : 'Command'}
        placeholder={placeholder(game)}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="send"
        onInput={(event) => keepCover(event.currentTarget)}
        onKeyDown={(event) => onKeyDown(event, event.currentTarget)}
        onPaste={(event) => onPaste(event, event.currentTarget)}
      />
      <button class={connection.over ? '' : 'primary'}>Send</button>
    </form>
  );
}

function placeholder({ cover, character, asking, connection }: Game): string {
  if (connection.status === 'ended') return 'Enter plays again';
  if (connection.over) return '';
  if (cover) return 'This stays hidden';
  return character && !asking ? 'What do you do?' : 'Type your answer here';
}

/** After that the keyboard should go on giving commands. A finger is different: the focus would open a phone's keyboard. */
function isMouseOnLink({ detail, target }: MouseEvent): boolean {
  const onLink = target instanceof Element && target.closest('.link, .visited-map, .listing button') !== null;
  return onLink && detail > 0 && !matchMedia('(pointer: coarse)').matches;
}

/** A letter typed while the focus is on nothing that takes text. */
export function isStrayTyping({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  const inField = target instanceof Element && target.closest('input, textarea, select, .editor') !== null;
  return /^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey && !inField;
}
