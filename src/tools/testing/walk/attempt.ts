/** The steps that docs/tasks.md lists under "The walker". */
import { damageTo } from '../../../rules/items/shops.ts';
import { findAbility } from '../../../rules/magic/casting.ts';
import { proficiency } from '../../../rules/skills/proficiency.ts';
import { unescapeMarkup } from '../../../text/markup.ts';
import { splitWords } from '../../../text/words.ts';
import type { Item } from '../../../world/item.ts';
import type { Mob } from '../../../world/mob.ts';
import { Room } from '../../../world/room.ts';
import type { ItemType } from '../../../content/vocabulary.ts';
import { type Bot, stuck, whyNot } from './bot.ts';
import { buy, itemsInWorld, obtain, roomsOf } from './fetching.ts';
import { approach, find, kill } from './hunting.ts';
import { describeObjects, describeRooms } from './naming.ts';
import type { AttemptStep } from '../../../content/tasks.ts';
import { canUse } from './powers.ts';
import { regroup, see, travel } from './travel.ts';

/** `$` stands for the object. Anything else is pulled. */
const WAYS_TO_USE: Partial<Record<ItemType, string[]>> = {
  food: ['eat $'],
  pill: ['eat $'],
  drink: ['drink $'],
  fountain: ['drink $'],
  potion: ['quaff $'],
  scroll: ['recite $'],
  wand: ['hold $', 'zap'],
  staff: ['hold $', 'brandish'],
  portal: ['enter $'],
};
const SLIGHT_WEAR = 10;

/** An objective's steps, with what the bot remembers from one run through them to the next. */
export class Attempt {
  /** The game's answer to the last line that a step typed. */
  reply = '';
  private readonly visited = new Set<number>();
  private objects: readonly number[] = [];
  private mob: Mob | undefined;

  constructor(
    private readonly bot: Bot,
    private readonly steps: readonly AttemptStep[],
    private readonly isOpen: () => boolean,
  ) {}

  /** Goes through the steps once, or until the objective is done. */
  async run(): Promise<void> {
    for (const step of this.steps) {
      if (!this.isOpen()) return;
      this.bot.barred.clear();
      await regroup(this.bot.party);
      const cause = await whyNot(() => this.take(step));
      // A mob that attacked on the way may have been the last that was wanted.
      if (cause && this.isOpen()) stuck(cause);
    }
  }

  /** Where gathering is all there is to do, it goes one at a time, so that there is a part-way to relog at. */
  private wanted(vnums: readonly number[], count: number): number {
    return this.steps.length === 1 ? Math.min(count, this.bot.held(vnums).length + 1) : count;
  }

  private async take(step: AttemptStep): Promise<void> {
    const { bot } = this;
    this.objects = step.obtain ?? step.buy ?? this.objects;
    if (step.gold) bot.provideGold(step.gold);
    if (step.obtain && !this.isUsedInPlace(step.obtain))
      await obtain(bot, step.obtain, this.wanted(step.obtain, step.count));
    if (step.buy) await buy(bot, step.buy);
    if (step.go) await this.go(step.go);
    if (step.find) this.mob = await find(bot, step.find);
    if (step.kill) await kill(bot, step.kill);
    if (step.use) await this.use(step.use);
    if (step.repair) await this.repair(step.repair);
    if (step.type) await this.type(unescapeMarkup(step.type));
    if (step.wait) await bot.wait(step.wait);
  }

  /** Such as a fountain or a lever. */
  private isUsedInPlace(vnums: readonly number[]): boolean {
    const isFixed = (vnum: number) =>
      this.bot.world.objectPrototypes.get(vnum)?.data.flags.includes('notake');
    return vnums.every(isFixed) && this.steps.some(({ use }) => use?.some((vnum) => vnums.includes(vnum)));
  }

  private async go(vnums: readonly number[]): Promise<void> {
    const { bot } = this;
    const fresh = vnums.filter((vnum) => !this.visited.has(vnum));
    const goals = fresh.length > 0 ? fresh : vnums;
    const rooms = goals.flatMap((vnum) => bot.world.rooms.get(vnum) ?? []);
    const what = describeRooms(bot.world, goals);
    if (rooms.length === 0) stuck(`Cannot reach ${what}.`);
    await travel(bot, what, () => rooms);
    this.visited.add(bot.player.room.vnum);
  }

  /** One that is not being worn, if there is such. */
  private inHand(vnums: readonly number[]): Item | undefined {
    const held = this.bot.held(vnums);
    return held.find(({ slot }) => !slot) ?? held[0];
  }

  private requireHeld(vnums: readonly number[]): Item {
    return this.inHand(vnums) ?? stuck(`The bot does not have ${describeObjects(this.bot.world, vnums)}.`);
  }

  private async type(template: string): Promise<void> {
    const { bot } = this;
    let line = template;
    if (line.includes('$object')) {
      if (this.objects.length === 0) stuck(`"${template}" comes before any step that obtains an object.`);
      const item = this.requireHeld(this.objects);
      canUse(bot, item);
      const removes = /^remove\b/.test(line);
      if (removes && !item.slot) return;
      if (item.slot && /^(give|drop|put|sell)\b/.test(line))
        await bot.type(`remove ${bot.wordForItem(item)}`);
      line = line.replaceAll('$object', () => bot.wordForItem(item));
    }
    if (line.includes('$mob')) {
      const mob = this.mob ?? stuck(`"${template}" comes before any step that finds a mob.`);
      line = line.replaceAll('$mob', () => bot.wordForMob(mob));
    }
    this.noteIfUnknown(line);
    this.reply = await bot.type(line);
  }

  /** A line may call for a skill or a spell that another class has. */
  private noteIfUnknown(line: string): void {
    const { player, world, lacks } = this.bot;
    const [verb = '', first = '', second = ''] = splitWords(line.toLowerCase());
    const spellNamed = (words: string) => findAbility(player, world.rulebook.spells, words)?.name;
    const name = 'cast'.startsWith(verb) ? (spellNamed(`${first} ${second}`) ?? spellNamed(first)) : verb;
    if (name && proficiency(player, name) === 0) lacks.abilities.add(name);
  }

  private async goToFixture(vnums: readonly number[]): Promise<Item> {
    const { bot } = this;
    const what = describeObjects(bot.world, vnums);
    const fixtures = itemsInWorld(bot, vnums).filter(({ holder }) => holder instanceof Room);
    if (fixtures.length === 0) stuck(`Cannot use ${what}: it is in no room.`);
    await travel(bot, what, () => roomsOf(fixtures));
    await see(bot);
    return (
      fixtures.find(({ holder }) => holder === bot.player.room) ?? stuck(`Cannot use ${what}: it has gone.`)
    );
  }

  private async use(vnums: readonly number[]): Promise<void> {
    const { bot } = this;
    const item = this.inHand(vnums) ?? (await this.goToFixture(vnums));
    canUse(bot, item);
    bot.player.update({ fed: 0, watered: 0 });
    for (const line of WAYS_TO_USE[item.data.type] ?? ['pull $']) {
      this.reply = await bot.type(line.replace('$', () => bot.wordForItem(item)));
    }
  }

  private async repair(vnums: readonly number[]): Promise<void> {
    const { bot } = this;
    const item = bot.held(vnums).find((held) => damageTo(held) > 0) ?? this.requireHeld(vnums);
    const what = describeObjects(bot.world, [item.vnum]);
    const smiths = [...bot.world.mobPrototypes.values()]
      .filter(({ data }) => data.repairs?.includes(item.data.type))
      .flatMap((prototype) => [...bot.player.room.zone.living(prototype)]);
    if (!(await approach(bot, `someone who mends ${what}`, () => smiths.filter(({ gone }) => !gone))))
      stuck(`Cannot have ${what} repaired: nobody mends things of the type "${item.data.type}".`);
    if (damageTo(item) === 0) {
      item.change({ wear: SLIGHT_WEAR });
      bot.party.notes.add(`The bot damaged ${what} so as to repair it. A player must first wear it out.`);
    }
    bot.provideGold(item.data.cost + 1);
    this.reply = await bot.type(`repair ${bot.wordForItem(item)}`);
  }
}
