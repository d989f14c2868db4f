import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../base/clamp.ts';
import { withoutIds } from '../../../text/marks.ts';
import type { Game, Menu as MenuState } from '../game.ts';
import { isStrayTyping } from './command-line.tsx';

const MARGIN_PX = 8;

/** What can be done with the thing that was clicked. */
export function Menu({ game, menu: { anchor, answer } }: { game: Game; menu: MenuState }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => {
    // Closing it, rather than only taking it away, gives the focus back.
    dialog.current?.close();
    game.closeMenu();
  };

  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    if (!element.open) element.showModal();
    const place = (wanted: number, room: number) => `${clamp(wanted, MARGIN_PX, room - MARGIN_PX)}px`;
    element.style.setProperty('--left', place(anchor.left, innerWidth - element.offsetWidth));
    element.style.setProperty('--top', place(anchor.bottom + 4, innerHeight - element.offsetHeight));
    element.querySelector('button')?.focus();
  }, [anchor, answer]);

  function choose(command: string): void {
    close();
    game.click(command);
  }

  return (
    <dialog
      class="menu"
      ref={dialog}
      aria-labelledby="menu-title"
      onCancel={close}
      onClick={({ target }) => target === dialog.current && close()}
      onKeyDown={(event) => isStrayTyping(event) && close()}
    >
      <div>
        <h2 id="menu-title">
          {answer ? (answer.name ?? 'That is not at hand any more.') : 'Asking the game…'}
        </h2>
        {answer?.choices.map(({ label, command }) => (
          <button key={command} title={withoutIds(command)} onClick={() => choose(command)}>
            {label}
          </button>
        ))}
        <button key="close" class="dismiss" onClick={close}>
          Never mind
        </button>
      </div>
    </dialog>
  );
}
