import { capitalise } from '../../../text/words.ts';
import { stepsFrom } from '../atlas.ts';
import type { Game } from '../game.ts';

const COMMANDS = ['look', 'task', 'inventory', 'score', 'help'];

/** Buttons for the exits and the first commands. Each shows its word as if typed, which teaches it. */
export function Shortcuts({ game }: { game: Game }) {
  const button = (command: string, kind: string) => (
    // Leaving the focus where it is keeps a phone's keyboard from opening or closing.
    <button
      key={command}
      class={kind}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => game.click(command)}
    >
      {capitalise(command)}
    </button>
  );
  return (
    <div
      class={game.asking ? 'shortcuts idle' : 'shortcuts'}
      role="group"
      aria-label="Exits and common commands"
    >
      {stepsFrom(game.atlas.here).map(({ direction }) => button(direction, 'exit'))}
      <span class="spacer" />
      {COMMANDS.map((command) => button(command, ''))}
    </div>
  );
}
