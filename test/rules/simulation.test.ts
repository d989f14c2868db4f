import { expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { setLevel } from '../../src/rules/experience.ts';
import { relocate } from '../../src/rules/movement/relocate.ts';
import { Dice } from '../../src/world/dice.ts';
import { withContents } from '../../src/world/item.ts';
import { DIRECTIONS } from '../../src/content/vocabulary.ts';
import { startGame } from '../support/game.ts';
import { temporaryFolder } from '../support/temporary.ts';

const BOTS = 50;
const STEPS = 100_000;
const CLASSES = ['warrior', 'mage', 'cleric', 'thief'];
/** These wait on the disk or ask for a password. Quitting is simulated apart. */
const LEFT_OUT = ['quit', 'save', 'password', 'delete'];
const FAVOURITES = [
  'get',
  'get all',
  'get all corpse',
  'drop',
  'give',
  'put',
  'kill',
  'buy',
  'sell',
  'wear',
  'stand',
  'cast',
  'eat',
  'quaff',
  'follow',
  'group',
];

/** Keeps its own account of every item and coin, from the events of named sources and sinks alone. */
function openLedger(world) {
  const { items, gold } = census(world);
  const ledger = { items: new Set(items), gold, causes: new Set() };
  const coinsIn = (item) => item.state.coins ?? 0;
  world.events.on('item_created', ({ item, source }) => {
    ledger.items.add(item);
    ledger.causes.add(source);
    if (source !== 'coins') ledger.gold += coinsIn(item);
  });
  world.events.on('item_destroyed', ({ item, sink }) => {
    expect(ledger.items.delete(item)).toBe(true);
    ledger.causes.add(sink);
    if (sink !== 'coins') ledger.gold -= coinsIn(item);
  });
  world.events.on('player_opened', ({ player, isNew }) => void (ledger.gold += isNew ? 0 : player.gold));
  // Coins that pass between a purse and a pile are neither made nor lost, so they must add up unaided.
  world.events.on('gold_changed', ({ amount, cause }) => {
    if (cause !== 'coins') ledger.gold += amount;
  });
  return ledger;
}

function census(world) {
  const rooms = [...world.rooms.values()];
  const characters = rooms.flatMap((room) => room.characters);
  const items = withContents([...rooms, ...characters].flatMap((holder) => holder.items));
  const purses = characters.map((character) => character.gold);
  const gold = [...purses, ...items.map((item) => item.state.coins ?? 0)].reduce(
    (sum, coins) => sum + coins,
    0,
  );
  return { rooms, characters, items, gold };
}

function audit(world, ledger) {
  const { rooms, characters, items, gold } = census(world);
  const faults = [
    ...[...rooms, ...characters, ...items].flatMap((holder) =>
      holder.items.filter((item) => item.holder !== holder || item.gone),
    ),
    ...items.filter((item) => !ledger.items.has(item)),
    ...rooms.flatMap((room) =>
      room.characters.filter((character) => character.room !== room || character.gone),
    ),
    ...characters.filter(
      ({ gold, hit }) => !Number.isInteger(gold) || gold < 0 || !Number.isInteger(hit) || hit <= 0,
    ),
    ...characters.filter(({ opponent, room }) => opponent && opponent.room !== room),
    ...characters.filter(
      ({ equipment }) => new Set(equipment.map((item) => item.slot)).size < equipment.length,
    ),
  ];
  expect(faults.map((fault) => fault.name)).toEqual([]);
  expect([items.length, new Set(items).size]).toEqual([ledger.items.size, ledger.items.size]);
  expect(new Set(characters).size).toBe(characters.length);
  expect(gold).toBe(ledger.gold);
}

function randomLine(dice, player, verbs) {
  const { room, world } = player;
  const keyword = (things) => dice.pick(things)?.keywords.split(' ')[0] ?? 'nothing';
  const words = [
    () => keyword(player.items),
    () => keyword(player.items),
    () => keyword(room.items),
    () => keyword(room.characters),
    () => keyword(room.characters),
    () => `${dice.pick(['all', '2'])}.${keyword(player.items)}`,
    () => `${dice.between(0, 40)} coins`,
    () => `'${dice.pick([...world.rulebook.spells.keys()])}'`,
    () =>
      dice.pick([
        ...DIRECTIONS,
        'all',
        'self',
        '1',
        '2',
        'accept',
        'finish',
        'list',
        '$n',
        '&R',
        '-1',
        '__proto__',
      ]),
  ];
  if (dice.chance(20)) return dice.pick(room.exits)?.direction ?? 'recall';
  const verb = dice.pick(dice.chance(50) ? FAVOURITES : verbs);
  return [verb, ...Array.from({ length: dice.between(0, 2) }, () => dice.pick(words)())].join(' ');
}

test(
  'random play in the starter world breaks nothing, and conserves items and gold',
  { timeout: 300_000 },
  async () => {
    const game = startGame({
      folder: temporaryFolder(),
      settings: { areas: { path: packageFile('areas') } },
    });
    const { world } = game;
    const dice = new Dice(4);
    const names = Array.from(
      { length: BOTS },
      (_, index) => `Bot${String.fromCharCode(97 + (index % 26), 97 + index / 26)}`,
    );
    const bots = [];
    for (const [index, name] of names.entries()) {
      const bot = await game.login(name, { class: CLASSES[index % CLASSES.length] });
      setLevel(bot.player, 1 + Math.floor(index / 2));
      bot.player.gold = 300;
      for (const ability of [...world.rulebook.spells.keys(), ...world.rulebook.skills.keys()])
        bot.player.setProficiency(ability, 80);
      bots.push(bot);
    }
    const ledger = openLedger(world);
    const rooms = [...world.rooms.values()];
    const shops = rooms.filter(({ characters }) => characters.some((one) => one.data?.shop));
    const objects = [...world.objectPrototypes.keys()];
    const commands = game.game.interpreter.commands.available(bots.at(-1).player);
    const verbs = commands
      .filter(({ name, category }) => category !== 'socials' && !LEFT_OUT.includes(name))
      .map(({ name }) => name);

    for (let step = 0; step < STEPS; step++) {
      const index = dice.between(0, BOTS - 1);
      const bot = bots[index];
      // Lag would pile lines up unrun, and a random walk would seldom leave the keep.
      bot.player.busyUntil = 0;
      if (step % 200 === 0) relocate(bot.player, dice.pick(rooms));
      if (step % 20 === 0) game.make(dice.pick(objects), bot.player);
      if (step % 1000 === 500 && !bot.player.opponent) {
        await bot.answer('quit');
        bots[index] = await game.login(names[index]);
      } else if (step % 500 === 250) {
        // Chance alone may never bring a buyer to a shop.
        relocate(bot.player, dice.pick(shops));
        bot.type('buy 1');
      } else {
        bot.type(randomLine(dice, bot.player, verbs));
      }
      if (step % 10 === 0) game.pass(1);
      if (step % 500 === 0) audit(world, ledger);
      bot.messages.length = 0;
    }
    audit(world, ledger);
    expect([...ledger.causes]).toEqual(
      expect.arrayContaining(['reset', 'shop', 'corpse', 'coins', 'consumed', 'decay', 'login', 'logout']),
    );
    expect(game.logs.filter(({ level }) => level >= 50)).toEqual([]);
  },
);
