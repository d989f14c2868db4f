import { describe, type Hook, type HookKind, type ScriptEvent, type Trigger } from './declare.ts';
import { fightEvents } from './fights.ts';
import { itemEvents } from './items.ts';
import { movementEvents } from './movement.ts';
import { presenceEvents } from './presence.ts';
import { rulingEvents } from './rulings.ts';
import { talkEvents } from './talk.ts';
import { timeEvents } from './time.ts';

export const EVENTS: readonly ScriptEvent[] = [
  ...presenceEvents,
  ...movementEvents,
  ...talkEvents,
  ...itemEvents,
  ...fightEvents,
  ...rulingEvents,
  ...timeEvents,
];

/** Those that no event fires: they belong to the life of a state, or to a command. */
const OTHER_HOOKS: Record<HookKind, Record<string, string>> = {
  character: {
    'new_player(name: string)': 'A new character has been made. It is in no room yet.',
    'reconnected(name: string)':
      'An existing character has logged in, and is in no room yet. Also after `luareload`, but not on taking over a link-dead body. If it fails, the state is closed and nothing of it is saved.',
    'entered_game(name: string)':
      'The character is in its first room, and has not looked yet. Also after `luareload`.',
    'saving()':
      'The character is about to be saved. What this writes to the state file is committed with it. If it fails, the globals that the last file named are written as they now are.',
    'task(text: string)': 'The character has typed `task`. The global function runs as a coroutine.',
    'whereis(text: string)': 'The character has typed `whereis`. The global function runs as a coroutine.',
  },
  mud: {
    'starting_up()': 'The game has started, and no area has been reset yet. Also after `luareload mud`.',
    'player_deleted(name: string)':
      "A character has been deleted, and its name is free. Forget all that you keep under it. A script that has listened before and is not loaded at the time is told as it next loads. An area's script can listen to this too.",
    'received_request(name: string, data: any): any':
      "A request to `/hooks/NAME` has borne the operator's secret. `data` is its JSON, with strings escaped as markup. The first result that is not nil is the reply.",
    'shutting_down()': 'The game is about to stop or reboot.',
  },
};

/** One that several events fire is listed once. */
function distinct<Entry extends Hook | Trigger>(entries: Entry[]): Entry[] {
  return [...new Map(entries.map((entry) => [`${entry.kind} ${entry.name}`, entry])).values()];
}

const REACTIONS = EVENTS.flatMap(({ reactions }) => reactions);

export const HOOKS: readonly Hook[] = distinct([
  ...(['character', 'mud'] as const).flatMap((kind) =>
    Object.entries(OTHER_HOOKS[kind]).map(([signature, doc]) => ({ ...describe(signature, doc), kind })),
  ),
  ...REACTIONS.flatMap((reaction) => ('hook' in reaction ? reaction.hook : [])),
]);

export const TRIGGERS: readonly Trigger[] = distinct(
  REACTIONS.flatMap((reaction) => ('trigger' in reaction ? reaction.trigger : [])),
);

export const hookNames = (kind: HookKind | undefined) =>
  HOOKS.filter((hook) => hook.kind === kind).map(({ name }) => name);

export const isHook = (kind: HookKind | undefined, name: string) =>
  HOOKS.some((hook) => hook.name === name && hook.kind === kind);
