import { columns } from '../../text/layout.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { parseCount } from '../../text/words.ts';
import type { MobPrototype, ObjectPrototype } from '../../world/area.ts';
import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import { zoneLabel } from '../../world/instance.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import type { Exit, Room } from '../../world/room.ts';
import { AFFECT_FLAGS, ATTRIBUTES } from '../../content/vocabulary.ts';
import { requireNearby } from '../targets.ts';
import { RANK, rankOf, requireAnyone, requirePowerOver, staffCommand } from './authority.ts';
import { roomLabel, whereabouts } from './finding.ts';
import { requirePlace } from './travel.ts';

/** One with an empty value is left out. */
type Fact = [label: string, value: string];

const names = (things: readonly { name: string }[]) => things.map(({ name }) => `${name}&D`).join(', ');

/** Every field of a record, so that one added to the area schema shows here by itself. */
function fields(record: object, omitted: readonly string[] = []): Fact[] {
  return Object.entries(record)
    .filter(([key]) => !omitted.includes(key))
    .map(([key, value]) => [key, plainly(value)]);
}

function plainly(value: unknown): string {
  if (Array.isArray(value)) return value.map(plainly).join(', ');
  if (typeof value !== 'object' || value === null) return escapeMarkup(String(value ?? '').trim());
  return fields(value)
    .filter(([, text]) => text !== '')
    .map((field) => field.join(' '))
    .join(', ');
}

function identity(character: Character): Fact[] {
  if (character instanceof Mob) {
    const { vnum, data, prototype } = character;
    return [
      ['vnum', `${vnum} in ${prototype.area.file}`],
      ['count', `${prototype.alive.size} alive, ${prototype.killed} killed`],
      ...fields(data, [
        'short',
        'long',
        'description',
        'level',
        'sex',
        'position',
        'alignment',
        'gold',
        'hit',
        'armor',
        'hitroll',
        'affects',
      ]),
    ];
  }
  if (!(character instanceof Player)) return [];
  const { race, class: calling, experience, frozen, silenced } = character.profile;
  const sanctions = [frozen && 'frozen', silenced && 'silenced'].filter(Boolean);
  return fields({ race, class: calling, trust: character.trust, experience, sanctions });
}

function characterFacts(character: Character): Fact[] {
  const { level, sex, position, alignment, gold, hit, mana, move, opponent, master } = character;
  const stats = [...ATTRIBUTES, 'armor', 'hitroll', 'damroll', 'saves'] as const;
  return [
    ['name', character.name],
    ...identity(character),
    ['room', roomLabel(character.room)],
    ...fields({ level, sex, position, alignment, gold }),
    ['hit', `${hit}/${character.stat('max_hit')}`],
    ['mana', `${mana}/${character.stat('max_mana')}`],
    ['move', `${move}/${character.stat('max_move')}`],
    ['stats', stats.map((stat) => `${stat} ${character.stat(stat)}`).join(', ')],
    ['affected by', AFFECT_FLAGS.filter((flag) => character.affectedBy(flag)).join(', ')],
    ['spells', character.affects.map(({ source, ticks }) => `${source} (${ticks} ticks)`).join(', ')],
    ['fighting', opponent?.name ?? ''],
    ['following', master?.name ?? ''],
    ['wearing', names(character.equipment)],
    ['carrying', names(character.inventory)],
  ];
}

function itemFacts(item: Item): Fact[] {
  return [
    ['name', item.name],
    ['vnum', `${item.vnum} in ${item.prototype.area?.file ?? 'no area'}`],
    ...fields(item.data, ['short', 'description', 'extras']),
    ['state', plainly(item.state)],
    ['where', whereabouts(item)],
    ['holds', names(item.items)],
  ];
}

function prototypeFacts({ vnum, area, data }: MobPrototype | ObjectPrototype): Fact[] {
  return [['vnum', `${vnum} in ${area?.file ?? 'no area'}`], ...fields(data, ['description', 'extras'])];
}

function exitFact({ direction, data, state }: Exit): Fact {
  const { to, key, keywords, flags } = data;
  return [direction, plainly({ to, door: data.door && state, key, keywords, flags })];
}

function roomFacts(room: Room, actor: Character): Fact[] {
  const present = room.characters.filter(
    (other) => !(other instanceof Player) || other.profile.wizinvis <= actor.trust,
  );
  const altered = (['name', 'description'] as const).filter(
    (field) => room.alterations?.[field] !== undefined,
  );
  return [
    ['name', room.data.name],
    ['vnum', `${room.vnum} in ${zoneLabel(room)}`],
    ['set by script', altered.join(', ')],
    ['tags', room.tags.map(({ name }) => name).join(', ')],
    ...fields(room.data, ['name', 'description', 'exits', 'extras']),
    ['extras', Object.keys(room.data.extras).join(', ')],
    ...room.exits.map(exitFact),
    ['characters', names(present)],
    ['items', names(room.items)],
  ];
}

function report(actor: Character, subject: Character | Item | Room, facts: Fact[]): void {
  actor.world.events.emit('inspecting', { subject, facts });
  showFacts(actor, facts);
}

function showFacts(actor: Character, facts: Fact[]): void {
  const rows = facts
    .filter(([, value]) => value !== '')
    .map(([label, value]) => [`&c${label}&D`, `${value}&D`]);
  actor.send(columns(rows).join('\n'));
}

export const statCommands = [
  staffCommand(RANK.immortal, {
    name: 'mstat',
    usage: ['WHO', 'VNUM'],
    help: 'Show all about a mob or a player.',
    run(call) {
      const prototype = call.actor.world.mobPrototypes.get(parseCount(call.text) ?? 0);
      const [alive] = prototype ? call.actor.room.zone.living(prototype) : [];
      if (prototype && !alive) return showFacts(call.actor, prototypeFacts(prototype));
      const subject = alive ?? requireAnyone(call.actor, call.text);
      if (subject !== call.actor) requirePowerOver(call, rankOf(subject));
      report(call.actor, subject, characterFacts(subject));
    },
  }),
  staffCommand(RANK.immortal, {
    name: 'ostat',
    usage: ['ITEM', 'VNUM'],
    help: 'Show all about an item that you carry or can see, or about a kind of item.',
    run({ actor, text }) {
      const prototype = actor.world.objectPrototypes.get(parseCount(text) ?? 0);
      if (prototype) return showFacts(actor, prototypeFacts(prototype));
      const item = requireNearby(actor, text);
      report(actor, item, itemFacts(item));
    },
  }),
  staffCommand(RANK.immortal, {
    name: 'rstat',
    usage: ['', 'VNUM'],
    help: 'Show all about a room.',
    run({ actor, text }) {
      const room = text === '' ? actor.room : requirePlace(actor, text);
      report(actor, room, roomFacts(room, actor));
    },
  }),
];
