/** Each form of each command, typed by an administrator in an empty room and among 200 players and 1,000 items. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Command } from '../src/commands/command.ts';
import { destroyItem } from '../src/rules/items/lifecycle.ts';
import { removeCharacter } from '../src/rules/mobs.ts';
import { relocate } from '../src/rules/movement/relocate.ts';
import { leaveGame } from '../src/rules/presence.ts';
import { Mob } from '../src/world/mob.ts';
import type { Player } from '../src/world/player.ts';
import { LEVEL } from '../src/content/vocabulary.ts';
import { botName } from './support/bot.ts';
import { generatedGame } from './support/folders.ts';
import { LocalGame } from './support/local-game.ts';
import { busyMs, median } from './support/measure.ts';
import { heading, report, tabulateWorst } from './support/report.ts';

const ROUNDS = 2;
/** The generated world has a room, a drover and a sword of this vnum. */
const VNUM = 12;
const SACK = 1000;
const SACK_AREA = {
  name: 'Sacks',
  objects: { [SACK]: { keywords: 'sack', short: 'a sack', type: 'container', capacity: 100_000 } },
};

/** What is typed for each word of a command's usage. Any other word in capitals becomes `1`. */
const SAMPLES: Record<string, string[]> = {
  ITEM: ['sword', 'all'],
  THING: ['sword'],
  WHO: ['Other', 'drover'],
  TARGET: ['drover'],
  MOB: ['drover'],
  CONTAINER: ['sack'],
  TEXT: ['Good evening.'],
  LINE: ['look'],
  CODE: ['return 1'],
  COMMAND: ['look'],
  TOPIC: ['combat'],
  NAME: ['Other'],
  WORD: ['sword'],
  VNUM: [`${VNUM}`],
  PLACE: ['2'],
  DIRECTION: ['east'],
  SPELL: ['earthquake', 'armor'],
};

/** Every social runs the same code, so one stands for all. Other benchmarks time what ends the game. */
function isTimed({ category, name }: Command): boolean {
  return category === 'socials' ? name === 'smile' : name !== 'shutdown' && name !== 'reboot';
}

function linesFor(name: string, usage: string): string[] {
  const words = usage.replace(/[[\]]|\|\S*/g, '').split(' ');
  const choicesFor = (word: string) => SAMPLES[word] ?? [/^[A-Z]+$/.test(word) ? '1' : word];
  return words.reduce(
    (lines, word) => lines.flatMap((line) => choicesFor(word).map((choice) => `${line} ${choice}`.trim())),
    [name],
  );
}

/** A room that is put back as it was before each command, with a new administrator and a new victim in it. */
class CrowdedGame extends LocalGame {
  private readonly onlookers: Player[];
  private readonly meetingRoom = this.room(VNUM);

  constructor(
    onlookers: number,
    private readonly items: number,
  ) {
    const folder = generatedGame({ format: 'yaml', rooms: 100 });
    writeFileSync(join(folder, 'areas/sacks.yaml'), JSON.stringify(SACK_AREA));
    super(folder);
    this.onlookers = Array.from({ length: onlookers }, (_, index) =>
      this.enter(botName(index), this.meetingRoom),
    );
  }

  enterAdministrator(): Player {
    const actor = this.enter('Actor', this.meetingRoom);
    actor.level = LEVEL.maximum;
    return actor;
  }

  async time(line: string): Promise<number> {
    const times = [];
    while (times.length < ROUNDS) {
      const cast = [this.enterAdministrator(), this.enter('Other', this.meetingRoom)] as const;
      this.furnish(cast[0]);
      await nextTurn();
      times.push(busyMs(() => this.type(cast[0], line)));
      cast.forEach(leaveGame);
    }
    return Math.min(...times);
  }

  /** Half of the items lie on the floor, and the actor carries the rest. */
  private furnish(actor: Player): void {
    const { world } = this;
    const room = this.meetingRoom;
    for (const onlooker of this.onlookers)
      if (onlooker.room !== room) relocate(onlooker, room, { look: false });
    for (const mob of room.characters.filter((one) => one instanceof Mob)) removeCharacter(mob, 'purged');
    for (const item of room.items.toReversed()) destroyItem(world, item, 'purged');
    this.spawn(VNUM, room);
    for (const holder of [room, actor]) this.supply(holder, VNUM, this.items / 2);
    this.make(SACK, room);
  }
}

const [empty, crowded] = [new CrowdedGame(0, 2), new CrowdedGame(200, 1000)];
const lister = empty.enterAdministrator();
const commands = empty.game.interpreter.commands.available(lister).filter(isTimed);
leaveGame(lister);
const lines = new Set(
  commands.flatMap(({ name, usage = [] }) => ['', ...usage].flatMap((form) => linesFor(name, form))),
);

const rows: [string, number, number][] = [];
for (const line of lines) rows.push([line, await empty.time(line), await crowded.time(line)]);
await Promise.all([empty.stop(), crowded.stop()]);

heading(`${lines.size} lines of ${commands.length} commands`);
tabulateWorst(['empty room, ms', 'crowded room, ms'], rows);
report('The median line in the empty room', median(rows.map(([, alone]) => alone)), 'ms');
report('The median line in the crowded room', median(rows.map(([, , inCrowd]) => inCrowd)), 'ms');
