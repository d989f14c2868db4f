import { type Direction, DIRECTIONS } from '../../../content/vocabulary.ts';
import { capitalise } from '../../../text/words.ts';
import type { Game } from '../game.ts';

const COMMANDS = ['look', 'task', 'inventory', 'score', 'help'];
/** These keep their places from room to room, so that a second tap lands on what the first did. */
const ALWAYS_SHOWN: Direction[] = ['north', 'east', 'south', 'west', 'up', 'down'];

function timelyCommand({ sheet: { status, vitals }, atlas }: Game): string {
  if (status?.position === 'sleeping') return 'wake';
  if (status?.position === 'resting' || status?.position === 'sitting') return 'stand';
  if (vitals.enemypct !== undefined) return 'flee';
  return atlas.here ? 'rest' : 'recall';
}

/** Buttons for the exits and the first commands. Each shows its word as if typed, which teaches it. */
export function Shortcuts({ game }: { game: Game }) {
  const { here, back } = game.atlas;
  const isOffered = (direction: Direction) =>
    here ? here.exits.some((exit) => exit.direction === direction) : direction === back;
  const others = DIRECTIONS.filter((direction) => !ALWAYS_SHOWN.includes(direction) && isOffered(direction));
  const button = (word: string, onClick: (event: MouseEvent) => void, disabled = false) => (
    // Leaving the focus where it is keeps a phone's keyboard from opening or closing.
    <button key={word} disabled={disabled} onMouseDown={(event) => event.preventDefault()} onClick={onClick}>
      {capitalise(word)}
    </button>
  );
  const exit = (direction: Direction) =>
    button(direction, () => game.takeExit(direction), !isOffered(direction));
  const command = (word: string) =>
    word === 'task' && game.sheet.vitals.enemypct !== undefined
      ? button('skills', ({ target }) => game.follow({ things: [] }, target as Element))
      : button(word, () => game.click(word));
  return (
    <div class={game.asking ? 'shortcuts idle' : 'shortcuts'}>
      {others.length > 0 && (
        <div class="exits diagonal" role="group" aria-label="More exits">
          {others.map(exit)}
        </div>
      )}
      <div class="exits" role="group" aria-label="Exits">
        {ALWAYS_SHOWN.map(exit)}
      </div>
      <div role="group" aria-label="Common commands">
        {[...COMMANDS, timelyCommand(game)].map(command)}
      </div>
    </div>
  );
}
