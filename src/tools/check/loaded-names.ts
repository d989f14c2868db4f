/** Names that only a game whose scripts have loaded can vouch for. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { Problem } from '../../base/problem.ts';
import { abilityCalls, type ReadScript } from '../../checks/readings.ts';
import type { ReferenceProblem } from '../../checks/vnums.ts';
import { formatFault } from '../../content/schema-faults.ts';
import { readYamlFile } from '../../content/yaml/file.ts';
import { entriesOf } from '../../lint/syntax.ts';
import type { Reference } from '../../lua-files/references.ts';
import { didYouMean } from '../../text/suggest.ts';
import { LuaFunction } from '../../vm/index.ts';
import type { Player } from '../../world/player.ts';
import type { Driver } from '../testing/driver.ts';

export function checkAbilityCalls(folder: string, { game, world }: Driver): Problem[] {
  const script = game.scripting.states.mud;
  // If it has failed to load, that is the fault.
  if (!script) return [];
  const tables = [script.state.globals, ...Array.from(script.owners.values(), ({ globals }) => globals)];
  const functions = tables.flatMap((table) =>
    (table?.entries() ?? []).flatMap(([name, value]) => (value instanceof LuaFunction ? String(name) : [])),
  );
  const missing = abilityCalls(world.rulebook).filter(
    ({ call }) => !script.hears(call) && !functions.includes(call),
  );
  return missing.map(({ book, name, index, call }) => {
    const file = `data/${book}.yaml`;
    const read = existsSync(join(folder, file))
      ? readYamlFile(join(folder, file), z.record(z.string(), z.unknown()))
      : undefined;
    const key = Object.keys(read?.data ?? {}).find((each) => each.toLowerCase() === name) ?? name;
    const path = [key, 'effects', index, 'call'];
    const message = `lua/startup_mud.lua defines no function ${call}, nor does any plug-in's mud.lua.${didYouMean(call, functions)}`;
    return {
      severity: 'error',
      file,
      line: read?.lineOf(path) ?? 1,
      message: formatFault({ path, message }),
    };
  });
}

/** Those that a script may add later, and those that a `command` trigger answers to. */
function commandsWrittenIn({ reading }: ReadScript): string[] {
  if (!reading) return [];
  const { tree } = reading;
  const nodes = reading.calls.flatMap(({ callable, slots }) =>
    slots.flatMap(({ param, argument }) => {
      if (argument?.type === 'TableConstructorExpression' && param.label === 'filter')
        return entriesOf(argument).flatMap(({ name, value }) => (name === 'name' ? value : []));
      return (param.label === 'name' && callable.returns === 'mud.Registration' && argument) || [];
    }),
  );
  return nodes.flatMap((node) => tree.stringOf(node)?.toLowerCase().split(' ') ?? []);
}

export function checkCommands(
  references: Reference[],
  scripts: ReadScript[],
  { game, world }: Driver,
  player: Player,
): ReferenceProblem[] {
  const { commands } = game.interpreter;
  const known = new Set([
    ...commands.available(player).map(({ name }) => name),
    ...[...world.rulebook.skills].flatMap(([name, { effects }]) =>
      effects.length > 0 ? name.replaceAll(' ', '') : [],
    ),
    ...game.scripting.states.all.flatMap((script) => [...script.commands.keys()]),
    ...scripts.flatMap(commandsWrittenIn),
  ]);
  return references
    .filter(({ kind, target }) => kind === 'command' && !known.has(String(target)))
    .map((reference) => {
      const word = String(reference.target);
      const meant = commands.find(player, word, 0)?.name;
      const message = meant
        ? `"${word}" is short for a command, and only the full name counts. Write "${meant}"`
        : `players have no command "${word}".${didYouMean(word, known)}`;
      return { severity: 'warning', reference, message };
    });
}
