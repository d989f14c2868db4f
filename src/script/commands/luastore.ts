import { type Command, forPlayers } from '../../commands/command.ts';
import { storedName } from '../../content/areas/loaded-area.ts';
import { refuse } from '../../rules/refusal.ts';
import type { ScriptStore, StorePart } from '../../store/script-store.ts';
import { escapeMarkup, unescapeMarkup } from '../../text/markup.ts';
import { counted, splitWord } from '../../text/words.ts';
import { requireAdministrator, requireBuilder, SCRIPTING_COMMAND } from './scope.ts';

const KEYS_SHOWN = 200;

const describePart = (name: string, part: StorePart) =>
  `${escapeMarkup(name).padEnd(20)} ${counted(part.ownKeys().length, 'key')}, ${Math.ceil(part.size / 1024)} of ${part.quota / 1024} KiB`;

export function storeCommand(store: ScriptStore): Command {
  return forPlayers({
    ...SCRIPTING_COMMAND,
    name: 'luastore',
    usage: ['', 'AREA_FILE', 'AREA_FILE clear'],
    help: "Show how much of the scripts' store each area uses, list the keys of one, or delete them all. A builder may do the last two for their own areas.",
    typedOnly: true,
    run({ actor, text }) {
      const [file, verb] = splitWord(unescapeMarkup(text));
      if (file === '') {
        const parts = store.areaNames.map((name) => describePart(name, store.partNamed(name)));
        return actor.send([describePart('(common)', store.common), ...parts].join('\n'));
      }
      const name = storedName(file);
      const area = actor.world.areaNamed(name);
      if (area) requireBuilder(actor, area);
      else if (store.areaNames.includes(name)) requireAdministrator(actor);
      else refuse('There is no such area. Type "luastore" to see those that have stored something.');
      const part = store.partNamed(name);
      const keys = part.ownKeys().sort();
      if (verb.toLowerCase() === 'clear') {
        part.clear();
        return actor.send(`Deleted ${counted(keys.length, 'key')} of ${escapeMarkup(name)}.`);
      }
      if (verb !== '') refuse('Type "luastore AREA_FILE", with or without "clear".');
      const shown = keys.slice(0, KEYS_SHOWN).map((key) => `  ${escapeMarkup(JSON.stringify(key))}`);
      actor.send([describePart(name, part), ...shown].join('\n'));
    },
  });
}
