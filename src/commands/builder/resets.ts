import {
  type ResetData,
  resetSchema,
  type ObjectLoad,
  objectLoad,
  objectLoadsOf,
} from '../../content/areas/schema.ts';
import type { Path } from '../../building/tree.ts';
import type { EntryIds } from '../../building/entry-ids.ts';
import { mayChange } from '../../building/permissions.ts';
import type { Workshop } from '../../building/workshop.ts';
import { slotsFor } from '../../rules/items/equipment.ts';
import { refuse } from '../../rules/refusal.ts';
import { resetZone } from '../../rules/resets.ts';
import { completeWord, parseCount, splitWord, splitWords } from '../../text/words.ts';
import type { Area } from '../../world/area.ts';
import type { Player } from '../../world/player.ts';
import { WEAR_SLOTS } from '../../content/vocabulary.ts';
import type { World } from '../../world/world.ts';
import type { Command } from '../command.ts';
import { builderCommand, show } from './declare.ts';
import { fieldsOf } from './fields.ts';
import { requireRecord } from './records.ts';
import { setField } from './set-field.ts';
import { respellReset } from './smaug/resets.ts';

/** The forms of `reset` that begin with the number of one. */
const NUMBERED = ['give', 'equip', 'put', 'set', 'delete'];

function howOften({ count = 1, chance }: { count?: number; chance?: number }): string {
  return `${count > 1 ? ` x${count}` : ''}${chance === undefined ? '' : ` (${chance}%)`}`;
}

function describeLoad(world: World, load: ObjectLoad): string {
  const { object, contains } = load;
  const inside =
    contains.length > 0 ? ` holding (${contains.map((inner) => describeLoad(world, inner)).join(', ')})` : '';
  return `${world.objectPrototypes.get(object)?.data.short ?? 'missing'} [${object}]${howOften(load)}${inside}`;
}

function describeReset(world: World, reset: ResetData): string {
  if ('door' in reset) return `door ${reset.door} ${reset.state}${howOften(reset)}`;
  if ('shuffle' in reset) return `shuffle ${reset.shuffle} exits${howOften(reset)}`;
  if ('object' in reset) return describeLoad(world, reset);
  return [
    `${world.mobPrototypes.get(reset.mob)?.data.short ?? 'missing'} [${reset.mob}]${howOften(reset)}`,
    ...Object.entries(reset.wears).map(([slot, load]) => `${slot}: ${describeLoad(world, load)}`),
    ...reset.carries.map((load) => `carries ${describeLoad(world, load)}`),
  ].join('\n        ');
}

/** Lists resets, and remembers what each number stood for, since others' changes renumber them. */
export class ResetLists {
  private readonly seen = new WeakMap<Player, { area: Area; resets: ResetData[] }>();

  constructor(private readonly ids: EntryIds) {}

  show(builder: Player, everywhere: boolean): void {
    const { room, world } = builder;
    const { resets } = room.area.data;
    const lines = resets.flatMap((reset, index) =>
      everywhere || reset.room === room.vnum
        ? `${String(index + 1).padStart(4)}. ${everywhere ? `room ${reset.room}: ` : ''}${describeReset(world, reset)}`
        : [],
    );
    for (const reset of resets) this.ids.idOf(reset);
    this.seen.set(builder, { area: room.area, resets });
    show(builder, lines.join('\n') || 'There are no resets here.');
  }

  /** Refuses a number that meant another reset in the list that the builder last saw. */
  requireUnmoved(builder: Player, number: number): void {
    const { area } = builder.room;
    const seen = this.seen.get(builder);
    const [then, now] = [
      seen?.area === area ? seen.resets[number - 1] : undefined,
      area.data.resets[number - 1],
    ];
    if (!then || (now && this.ids.idOf(then) === this.ids.idOf(now))) return;
    this.show(builder, then.room !== builder.room.vnum);
    refuse(
      `Nothing was changed: reset ${number} is no longer the one that you saw. These are the numbers now.`,
    );
  }
}

export function resetCommands(workshop: Workshop, lists: ResetLists): Command[] {
  const { world } = workshop;

  /** Sets a part of the list of resets. */
  function change(builder: Player, label: string, path: Path, value: unknown): void {
    workshop.change(builder, label, [{ area: builder.room.area, path: ['resets', ...path], value }]);
    lists.show(builder, false);
  }

  function requireReset(builder: Player, word = '') {
    const index = (parseCount(word) ?? 0) - 1;
    return {
      index,
      reset:
        builder.room.area.data.resets[index] ?? refuse('Give the number of a reset, as "reset" lists them.'),
    };
  }

  function add(builder: Player, kind: 'mob' | 'object', [word = '', count = '1']: string[]): void {
    const { room } = builder;
    const reset = {
      [kind]: requireRecord(builder, kind, word).vnum,
      room: room.vnum,
      count: parseCount(count) ?? count,
    };
    change(builder, `add a reset to ${room.vnum}`, [room.area.data.resets.length], reset);
  }

  function load(builder: Player, verb: string, [number, word = '', slotWord]: string[]): void {
    const { index, reset } = requireReset(builder, number);
    const { vnum } = requireRecord(builder, 'object', word);
    const label = `${verb} ${vnum} in reset ${index + 1}`;
    if (verb === 'put') {
      if (!('object' in reset)) refuse('That reset does not load an object.');
      return change(builder, label, [index, 'contains', reset.contains.length], vnum);
    }
    if (!('mob' in reset)) refuse('That reset does not spawn a mob.');
    if (verb === 'give') return change(builder, label, [index, 'carries', reset.carries.length], vnum);
    const prototype = world.objectPrototypes.get(vnum);
    const slot = slotWord
      ? completeWord(slotWord, WEAR_SLOTS)
      : prototype && slotsFor(prototype).find((free) => !reset.wears[free]);
    change(
      builder,
      label,
      [index, 'wears', slot ?? refuse(`Give a free slot: ${WEAR_SLOTS.join(', ')}.`)],
      vnum,
    );
  }

  function setResetField(builder: Player, text: string): void {
    const [number, fields] = splitWord(text);
    const { index, reset } = requireReset(builder, number);
    const schema =
      resetSchema.options.find((form) => Object.keys(reset).every((key) => fieldsOf(form)?.[key])) ??
      resetSchema;
    const { area } = builder.room;
    const [, list, vnum, ofLoad] = /^(carries|contains)\s+(\d+)\s+([a-z].*)/i.exec(fields) ?? [];
    if (!list || !ofLoad)
      return void setField(workshop, builder, { area, path: ['resets', index], schema }, fields);
    const key = list.toLowerCase();
    const loads =
      'carries' in reset && key === 'carries' ? reset.carries : key in reset ? objectLoadsOf(reset) : [];
    const at = loads.findLastIndex(({ object }) => object === Number(vnum));
    if (at < 0) refuse(`That reset ${key} no object ${vnum}.`);
    setField(workshop, builder, { area, path: ['resets', index, key, at], schema: objectLoad }, ofLoad);
  }

  const reset = builderCommand({
    name: 'reset',
    usage: [
      '[list [all]]',
      'mob VNUM [COUNT]',
      'object VNUM [COUNT]',
      'give N VNUM',
      'equip N VNUM [SLOT]',
      'put N VNUM',
      'set N FIELD VALUE',
      'set N carries|contains VNUM FIELD VALUE',
      'delete N',
      'area',
    ],
    help: 'List or change what appears in this room at each reset. N is the number of a reset in the list. "reset area" resets the area now.',
    run({ actor, text }) {
      const [word, rest] = splitWord(respellReset(actor, text));
      const words = splitWords(rest);
      const verb = completeWord(word || 'list', [
        'list',
        'mob',
        'object',
        'give',
        'equip',
        'put',
        'set',
        'delete',
        'area',
      ]);
      // SMAUG's "add" names a mob or a container, whose number has just been looked up.
      if (verb && NUMBERED.includes(verb) && !/^a/i.test(text)) lists.requireUnmoved(actor, Number(words[0]));
      switch (verb) {
        case 'list':
          return lists.show(actor, rest !== '');
        case 'mob':
        case 'object':
          return add(actor, verb, words);
        case 'give':
        case 'equip':
        case 'put':
          return load(actor, verb, words);
        case 'set':
          return setResetField(actor, rest);
        case 'delete':
          return change(actor, `delete reset ${rest}`, [requireReset(actor, rest).index], undefined);
        case 'area':
          if (!mayChange(actor, actor.room.area)) refuse('This area is not assigned to you.');
          resetZone(world, actor.room.zone);
          return actor.send('The area is reset.');
        case undefined:
          refuse('Type "help reset" to see its forms.');
      }
    },
  });

  return [reset];
}
