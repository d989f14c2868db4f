/** Making, changing, listing and deleting rooms, mobs and objects. */
import { fieldsNotFor } from '../../building/object-fields.ts';
import { areaFor, freeVnum, ownerOf } from '../../building/vnums.ts';
import type { Workshop } from '../../building/workshop.ts';
import {
  mobSchema,
  objectSchema,
  RECORD_KEYS,
  type RecordKind,
  shopSchema,
} from '../../content/areas/schema.ts';
import { createItem, moveItem, renewItem } from '../../rules/items/lifecycle.ts';
import { spawnMob } from '../../rules/mobs.ts';
import { refuse } from '../../rules/refusal.ts';
import { parseCount, splitWord } from '../../text/words.ts';
import { Mob } from '../../world/mob.ts';
import type { Player } from '../../world/player.ts';
import type { Command } from '../command.ts';
import { pick } from '../names.ts';
import { findCharacter, findItemNearby } from '../targets.ts';
import { builderCommand, requireArea, requireVnum, show } from './declare.ts';
import { setField } from './set-field.ts';
import { MOB_SPELLINGS, OBJECT_SPELLINGS } from './smaug/records.ts';
import { respell } from './smaug/spelling.ts';

const LETTERS = { room: 'r', mob: 'm', object: 'o' } as const;

function vnumInSight(builder: Player, kind: RecordKind, word: string): number | undefined {
  if (kind === 'object') return findItemNearby(builder, word)?.vnum;
  const character = kind === 'mob' ? findCharacter(builder, word) : undefined;
  return character instanceof Mob ? character.vnum : undefined;
}

function vnumInArea({ room }: Player, kind: RecordKind, word: string): number | undefined {
  const records =
    kind === 'room' ? [] : Object.entries<{ keywords: string }>(room.area.data[RECORD_KEYS[kind]]);
  return pick(
    records.map(([vnum, { keywords }]) => ({ vnum: Number(vnum), keywords })),
    word,
  )?.vnum;
}

/** By vnum, or by the name of one that is in sight or belongs to this area. */
export function findVnum(builder: Player, kind: RecordKind, word: string): number | undefined {
  return parseCount(word) ?? vnumInSight(builder, kind, word) ?? vnumInArea(builder, kind, word);
}

export function requireRecord(builder: Player, kind: RecordKind, word: string) {
  if (word === '') refuse(`Which ${kind}? Give its vnum.`);
  const vnum = findVnum(builder, kind, word) ?? refuse(`You see no such ${kind}. Give its vnum.`);
  const area = ownerOf(builder.world, kind, vnum) ?? refuse(`There is no ${kind} ${vnum}.`);
  return { vnum, area, path: [RECORD_KEYS[kind], vnum] };
}

/** Puts one before the builder, to be looked at and then kept with `instaroom`. */
function bringForth(builder: Player, kind: 'mob' | 'object', vnum: number): void {
  const { world, room } = builder;
  const [mob, object] = [world.mobPrototypes.get(vnum), world.objectPrototypes.get(vnum)];
  if (kind === 'mob' && mob?.area === room.area) spawnMob(world, mob, room, 'staff');
  if (kind === 'object' && object) moveItem(createItem(world, object, 'staff'), builder);
}

function createCommand(workshop: Workshop, kind: 'mob' | 'object'): Command {
  const { world } = workshop;
  const letter = LETTERS[kind];
  const prototypes = kind === 'mob' ? world.mobPrototypes : world.objectPrototypes;
  return builderCommand({
    name: `${letter}create`,
    usage: ['[VNUM] KEYWORDS', 'VNUM COPIED-VNUM [KEYWORDS]'],
    help: `Make a new kind of ${kind}, perhaps as a copy of another, and one of that kind. "${letter}set" changes it.`,
    run({ actor, text }) {
      const [, number, original, keywords = ''] = /^(?:(\d+)\b\s*)?(?:(\d+)\b\s*)?(.*)$/.exec(text) ?? [];
      const vnum = number === undefined ? freeVnum(world, actor.room.area, kind) : requireVnum(number);
      if (prototypes.has(vnum)) refuse(`The ${kind} ${vnum} already exists.`);
      if (!keywords && !original) refuse('Give the keywords by which players will call it.');
      const copied =
        original && (prototypes.get(Number(original))?.data ?? refuse(`There is no ${kind} ${original}.`));
      const short = `${/^[aeiou]/i.test(keywords) ? 'an' : 'a'} ${keywords}`;
      const value = { short, ...copied, ...(keywords && { keywords }) };
      const area = areaFor(world, vnum, actor.room.area);
      workshop.change(actor, `create ${kind} ${vnum}`, [{ area, path: [RECORD_KEYS[kind], vnum], value }]);
      actor.send(`Made ${kind} ${vnum}. Type "${letter}set ${vnum}" to see its fields.`);
      bringForth(actor, kind, vnum);
    },
  });
}

function setMob(workshop: Workshop, builder: Player, word: string, text: string): void {
  const { area, path, vnum } = requireRecord(builder, 'mob', word);
  const mob = area.data.mobs[vnum];
  if (mob) setField(workshop, builder, { area, path, schema: mobSchema }, respell(MOB_SPELLINGS, text, mob));
}

function setObject(workshop: Workshop, builder: Player, word: string, text: string): void {
  const { area, path, vnum } = requireRecord(builder, 'object', word);
  const object = area.data.objects[vnum];
  if (!object) return;
  setField(
    workshop,
    builder,
    { area, path, schema: objectSchema, unlisted: fieldsNotFor(object) },
    respell(OBJECT_SPELLINGS, text, object),
  );
  if (area.data.objects[vnum] === object) return;
  for (const item of builder.items) if (item.vnum === vnum) renewItem(item);
}

function setCommand(workshop: Workshop, kind: 'mob' | 'object'): Command {
  return builderCommand({
    name: `${LETTERS[kind]}set`,
    usage: ['VNUM [FIELD [VALUE]]', 'NAME [FIELD [VALUE]]'],
    help: `Change a kind of ${kind}. With no field it lists them, and a field with no value explains itself. "none" removes a value.`,
    run({ actor, text }) {
      const [word, rest] = splitWord(text);
      (kind === 'mob' ? setMob : setObject)(workshop, actor, word, rest);
    },
  });
}

function deleteCommand(workshop: Workshop, kind: RecordKind): Command {
  return builderCommand({
    name: `${LETTERS[kind]}delete`,
    usage: ['VNUM'],
    help: `Delete the ${kind} of that vnum, unless something still refers to it. "undo" brings it back.`,
    inFull: true,
    run({ actor, text }) {
      const { vnum, area, path } = requireRecord(actor, kind, text);
      workshop.change(actor, `delete ${kind} ${vnum}`, [{ area, path }]);
      actor.send(`Deleted ${kind} ${vnum}.`);
    },
  });
}

function listCommand(kind: RecordKind): Command {
  return builderCommand({
    name: `${LETTERS[kind]}list`,
    usage: ['[AREA]', 'LOW [HIGH]'],
    help: `List the ${kind}s of this area, of another, or of a range of vnums.`,
    run({ actor, text }) {
      const [, low, high = low] = /^(\d+)(?:\s+(\d+))?$/.exec(text) ?? [];
      const areas = low ? [...actor.world.areas.values()] : [requireArea(actor, text)];
      const lines = areas
        .flatMap(({ data }) => Object.entries<{ name: string } | { short: string }>(data[RECORD_KEYS[kind]]))
        .filter(([vnum]) => !low || (Number(vnum) >= Number(low) && Number(vnum) <= Number(high)))
        .map(([vnum, record]) => `${vnum.padStart(7)}  ${'name' in record ? record.name : record.short}`);
      show(actor, lines.join('\n') || `There are no ${kind}s there.`);
    },
  });
}

function shopCommands(workshop: Workshop): Command[] {
  const shopset = builderCommand({
    name: 'shopset',
    aliases: ['shopstat'],
    usage: ['MOB [FIELD [VALUE]]'],
    help: 'See or change the terms of a shop. Its stock is whatever resets give the keeper to carry.',
    run({ actor, text }) {
      const [word, rest] = splitWord(text);
      const { area, path } = requireRecord(actor, 'mob', word);
      setField(workshop, actor, { area, path: [...path, 'shop'], schema: shopSchema }, rest);
    },
  });
  const makeshop = builderCommand({
    name: 'makeshop',
    usage: ['MOB'],
    help: 'Make a mob a shopkeeper. "shopset" sets its terms, and "mset MOB shop none" ends the shop.',
    run({ actor, text }) {
      const { area, path, vnum } = requireRecord(actor, 'mob', text);
      if (area.data.mobs[vnum]?.shop) refuse('That mob already keeps a shop.');
      workshop.change(actor, `make a shop for ${vnum}`, [{ area, path: [...path, 'shop'], value: {} }]);
      actor.send(`Mob ${vnum} now keeps a shop. Stock it with "reset give".`);
    },
  });
  return [makeshop, shopset];
}

export function recordCommands(workshop: Workshop): Command[] {
  return [
    ...(['mob', 'object'] as const).flatMap((kind) => [
      createCommand(workshop, kind),
      setCommand(workshop, kind),
    ]),
    ...(['room', 'mob', 'object'] as const).flatMap((kind) => [
      listCommand(kind),
      deleteCommand(workshop, kind),
    ]),
    ...shopCommands(workshop),
  ];
}
