import { type Command, forPlayers } from '../../commands/command.ts';
import { refuse } from '../../rules/refusal.ts';
import type { Vaults, VaultSummary } from '../../store/vaults.ts';
import { abridgedTable } from '../../text/layout.ts';
import { escapeMarkup, unescapeMarkup } from '../../text/markup.ts';
import { counted } from '../../text/words.ts';
import type { Item } from '../../world/item.ts';
import { SCRIPTING_COMMAND } from './scope.ts';

const holdings = ({ size, gold }: VaultSummary) => `${counted(size, 'item')}, ${counted(gold, 'gold coin')}`;

/** As it is typed: an area's has the area's name before it. */
const titleOf = ({ area, name }: VaultSummary) => (area ? `${area}/${name}` : name);

function contents(items: readonly Item[], indent = ''): string[][] {
  return items.flatMap((item) => [
    [`${item.id}`, `${item.vnum}`, `${indent}${item.name}&D`],
    ...contents(item.items, `${indent}  `),
  ]);
}

export function vaultsCommand(vaults: Vaults): Command {
  return forPlayers({
    ...SCRIPTING_COMMAND,
    name: 'vaults',
    usage: ['', 'PART_OF_NAME', 'NAME'],
    help: "List the scripts' vaults that hold something. Given the name of one, list its items, with their ids and vnums.",
    run({ actor, text }) {
      const typed = unescapeMarkup(text).toLowerCase();
      const found = vaults.list().filter((vault) => titleOf(vault).toLowerCase().includes(typed));
      const named = found.filter((vault) => titleOf(vault).toLowerCase() === typed);
      const cellsOf = (vault: VaultSummary) => [escapeMarkup(titleOf(vault)), holdings(vault)];
      if (found.length === 0)
        refuse(typed ? 'No vault of that name holds anything.' : 'No vault holds anything.');
      if (named.length === 0) actor.send(abridgedTable(found, cellsOf).join('\n'));
      for (const vault of named)
        actor.send(
          [
            cellsOf(vault).join(': '),
            ...abridgedTable(contents(vaults.open(vault).items), (cells) => cells),
          ].join('\n'),
        );
    },
  });
}
