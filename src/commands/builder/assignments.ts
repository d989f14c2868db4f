import { isDeviceName } from '../../base/file-names.ts';
import { areaSchema, roomSchema } from '../../content/areas/schema.ts';
import { NEW_ROOM_NAME } from '../../building/digging.ts';
import { requireRangeFree } from '../../building/integrity.ts';
import { ADMINISTRATOR_TRUST, isBuilderOf, requireEditable } from '../../building/permissions.ts';
import type { Workshop } from '../../building/workshop.ts';
import { relocate } from '../../rules/movement/relocate.ts';
import { refuse } from '../../rules/refusal.ts';
import { splitWords } from '../../text/words.ts';
import type { Area } from '../../world/area.ts';
import { isImmortal, type Player, playerName } from '../../world/player.ts';
import type { Command } from '../command.ts';
import { areaFileName, builderCommand, findArea, requireArea, requireVnum, show } from './declare.ts';

function requireName(word = ''): string {
  return playerName(word) ?? refuse("Give the builder's name.");
}

function reportAssignment(administrator: Player, name: string, area: Area): void {
  const builder = administrator.world.findPlayer(name);
  show(administrator, `${name} may now build in ${area.file}.`);
  if (builder && !isImmortal(builder))
    administrator.send(`${name} must also be an immortal. See "help trust".`);
  else if (builder && builder !== administrator)
    show(builder, `You may now build in ${area.file}. Go there with: aassign ${area.file}`);
}

export function assignmentCommands(workshop: Workshop): Command[] {
  const { world, drafts } = workshop;

  const vassign = builderCommand({
    name: 'vassign',
    usage: ['WHO LOW HIGH [FILE]'],
    help: 'Give a builder a range of vnums, in a new area that is closed to mortals. Its file is named after the builder unless you name it.',
    trust: ADMINISTRATOR_TRUST,
    run({ actor, text }) {
      const [who, low = '', high = '', fileWord] = splitWords(text);
      const name = requireName(who);
      const vnums: [number, number] = [requireVnum(low), requireVnum(high)];
      const file = areaFileName(fileWord ?? name);
      if (isDeviceName(file)) refuse(`Windows cannot have a file called ${file}. Name another file.`);
      if (findArea(actor, file))
        refuse(`There is already an area of that name. Name another file, or use aassign and aset.`);
      requireRangeFree(world, undefined, vnums);
      const rooms = { [vnums[0]]: roomSchema.parse({ name: NEW_ROOM_NAME }) };
      const data = areaSchema.parse({
        name: `${name}'s area`,
        author: name,
        vnums,
        builders: [name],
        closed: true,
        rooms,
      });
      reportAssignment(actor, name, drafts.create(file, data, actor));
    },
  });

  const aassign = builderCommand({
    name: 'aassign',
    usage: ['[AREA]', 'AREA WHO'],
    help: 'Go to work in one of your areas. With a name, an administrator gives that builder the area, or takes it away.',
    run({ actor, text }) {
      const [areaWord, who] = splitWords(text);
      const own = () =>
        [...world.areas.values()].find((each) => isBuilderOf(actor, each)) ??
        refuse('No area is assigned to you.');
      const area = areaWord === undefined ? own() : requireArea(actor, areaWord);
      requireEditable(actor, area);
      if (who === undefined) {
        relocate(
          actor,
          world.rooms.get(Number(Object.keys(area.data.rooms)[0])) ?? refuse('That area has no rooms.'),
        );
        return;
      }
      const name = requireName(who);
      const { builders } = area.data;
      const value = builders.includes(name)
        ? builders.filter((other) => other !== name)
        : [...builders, name];
      workshop.change(actor, `assign ${area.file}`, [{ area, path: ['builders'], value }]);
      if (value.includes(name)) reportAssignment(actor, name, area);
      else show(actor, `${name} may no longer build in ${area.file}.`);
    },
  });

  const installarea = builderCommand({
    name: 'installarea',
    usage: ['[AREA]'],
    help: 'Open an area to mortals, and save it. "aset closed yes" closes it again.',
    trust: ADMINISTRATOR_TRUST,
    run({ actor, text }) {
      const area = requireArea(actor, text);
      workshop.change(actor, `open ${area.file}`, [{ area, path: ['closed'], value: false }]);
      show(actor, `${area.file} is open to mortals.`);
      drafts.save(area, actor);
    },
  });

  return [vassign, aassign, installarea];
}
