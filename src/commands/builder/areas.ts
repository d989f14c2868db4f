import { areaSchema, roomSchema } from '../../areas/schema.ts';
import { isYaml } from '../../building/area-file.ts';
import { requireRangeFree } from '../../building/integrity.ts';
import {
  ADMINISTRATOR_TRUST,
  isAdministrator,
  mayChange,
  requireEditable,
} from '../../building/permissions.ts';
import type { Workshop } from '../../building/workshop.ts';
import { relocate } from '../../rules/movement/relocate.ts';
import { refuse } from '../../rules/refusal.ts';
import { resetArea } from '../../rules/resets.ts';
import { formatProblem } from '../../text/problem.ts';
import { counted, splitWord, splitWords } from '../../text/words.ts';
import type { Area } from '../../world/area.ts';
import { isImmortal, type Player, playerName } from '../../world/player.ts';
import type { Command } from '../command.ts';
import { builderCommand, findArea, requireArea, requireVnum, show, tryBuilding } from './declare.ts';
import { explainField } from './fields.ts';
import { setField } from './set-field.ts';

/** The fields that describe an area as a whole. The others have commands of their own. */
const headerSchema = areaSchema.omit({
  rooms: true,
  mobs: true,
  objects: true,
  resets: true,
  unused_resets: true,
  helps: true,
  script: true,
});

/** A name that cannot lead out of the folder of areas. */
function areaFileName(word: string): string {
  if (!/^[\w-]{1,40}(\.ya?ml)?$/i.test(word))
    refuse('The name of an area file is made of letters, digits, - and _.');
  return isYaml(word) ? word : `${word.toLowerCase()}.yaml`;
}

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

function assignmentCommands(workshop: Workshop): Command[] {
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
      if (findArea(actor, file.replace(/\.\w+$/, '')))
        refuse(`There is already an area of that name. Name another file, or use aassign and aset.`);
      requireRangeFree(world, undefined, vnums);
      const rooms = { [vnums[0]]: roomSchema.parse({ name: 'An unfinished room' }) };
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
        [...world.areas.values()].find(({ data }) => data.builders.includes(actor.name)) ??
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

function fileCommands(workshop: Workshop): Command[] {
  const { drafts } = workshop;

  /** Reads `[AREA] [OPTION]`. */
  function parse(text: string, option: string): { name: string | undefined; chosen: boolean } {
    const words = splitWords(text);
    const chosen = words.at(-1)?.toLowerCase() === option;
    return { name: (chosen ? words.slice(0, -1) : words)[0], chosen };
  }

  const savearea = builderCommand({
    name: 'savearea',
    aliases: ['foldarea'],
    usage: ['[AREA] [afresh]'],
    help: 'Write this area, and any other that you have changed, to its file. Comments and order are kept, unless you say "afresh".',
    run({ actor, text }) {
      const { name, chosen: afresh } = parse(text, 'afresh');
      const here = requireArea(actor, name ?? '');
      const changed = name === undefined && !afresh ? workshop.unsavedAreas(actor) : [];
      for (const area of new Set(
        changed.length > 0 && !drafts.isUnsaved(here) ? changed : [here, ...changed],
      )) {
        tryBuilding(actor, () => {
          requireEditable(actor, area);
          drafts.save(area, actor, { afresh });
          show(actor, `Saved ${area.file}.`);
        });
      }
    },
  });

  const loadarea = builderCommand({
    name: 'loadarea',
    usage: ['[AREA] [discard]'],
    help: 'Read an area from its file again, or read a new file. Unsaved changes are laid over it, unless you say "discard".',
    run({ actor, text }) {
      const { name, chosen: discard } = parse(text, 'discard');
      const known = name === undefined ? actor.room.area : findArea(actor, name);
      if (known) requireEditable(actor, known);
      else if (!isAdministrator(actor)) refuse('Only an administrator may load a new area.');
      const file = known?.file ?? areaFileName(name ?? '');
      const misfits = drafts.load(file, actor, { discard });
      if (known) resetArea(actor.world, known);
      show(
        actor,
        [
          `Loaded ${file}.`,
          ...misfits.map((misfit) => `This unsaved change no longer fits, and is dropped: ${misfit}`),
        ].join('\n'),
      );
    },
  });

  return [savearea, loadarea];
}

export function areaCommands(workshop: Workshop): Command[] {
  const { world, drafts } = workshop;

  const aset = builderCommand({
    name: 'aset',
    usage: ['[AREA] FIELD [VALUE]'],
    help: 'Change the name, author, levels, reset time or socials of an area. "astat" lists the fields.',
    run({ actor, text }) {
      const [word, rest] = splitWord(text);
      const named = word in headerSchema.shape ? undefined : findArea(actor, word);
      setField(
        workshop,
        actor,
        { area: named ?? actor.room.area, path: [], schema: headerSchema },
        named ? rest : text,
      );
    },
  });

  const astat = builderCommand({
    name: 'astat',
    usage: ['[AREA]'],
    help: "Show an area's fields, and what is wrong with it.",
    run({ actor, text }) {
      const area = requireArea(actor, text);
      const { rooms, mobs, objects, resets } = area.data;
      const counts = Object.entries({ room: rooms, mob: mobs, object: objects, reset: resets }).map(
        ([noun, records]) => counted(Object.keys(records).length, noun),
      );
      const heading = `${area.file}: ${counts.join(', ')}${drafts.isUnsaved(area) ? '; not saved' : ''}`;
      show(
        actor,
        [heading, explainField(headerSchema, area.data), ...drafts.problems(area).map(formatProblem)].join(
          '\n',
        ),
      );
    },
  });

  const zones = builderCommand({
    name: 'zones',
    aliases: ['vnums'],
    help: 'List every area with its file and vnums, and show which are yours, closed or unsaved.',
    run({ actor }) {
      const lines = [...world.areas.values()].map((area) => {
        const rooms = Object.keys(area.data.rooms);
        const range = area.data.vnums ?? [rooms[0], rooms.at(-1)];
        const marks = [
          mayChange(actor, area) && 'yours',
          area.data.closed && 'closed',
          drafts.isUnsaved(area) && 'unsaved',
        ].filter(Boolean);
        return `${area.file.padEnd(20)} ${range.join('-').padEnd(14)} ${area.data.name}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`;
      });
      show(actor, lines.join('\n'));
    },
  });

  return [aset, astat, zones, ...assignmentCommands(workshop), ...fileCommands(workshop)];
}
