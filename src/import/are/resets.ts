import { clamp } from '../../base/clamp.ts';
import {
  excessOf,
  type MobData,
  type ObjectData,
  type ObjectLoad,
  objectLoadsOf,
  type ResetData,
} from '../../content/areas/schema.ts';
import { DIRECTIONS, DOOR_STATES, type ItemType, LEVEL } from '../../content/vocabulary.ts';
import { type AreFile, excerpt, optionalVnum, type ResetLine } from './are-file.ts';
import type { Row } from './row.ts';

type MobReset = Extract<ResetData, { mob: number }>;

const OMITTED = new Map([
  ['T', 'traps'],
  ['H', 'hiding of objects'],
  ['B', 'changes of flags'],
]);
const MAX_QUANTITY = 5000;
const MAX_NESTING = 20;

/** False if the row is no reset. */
export function addResetLine(file: AreFile, row: Row, { inRoom }: { inRoom: boolean }): boolean {
  const numbers = row.from(1).leadingNumbers();
  if (!/^[A-Za-z]$/.test(row.word(0)) || numbers.words.length < 2) return false;
  file.counts.resets++;
  file.resetLines.push({ letter: row.word(0).toUpperCase(), numbers, inRoom });
  if (numbers.words.length > 5) file.warn(row.line, 'passed over unknown columns at the end of a reset');
  return true;
}

/** Turns the file's flat lines into resets, with equipment under its mob and contents under their container. */
export function nestResets(file: AreFile): void {
  const nest = new ResetNest(file);
  for (const line of file.resetLines) {
    const { letter, numbers } = line;
    const omitted = OMITTED.get(letter);
    const fault = omitted ? undefined : nest.add(line);
    if (!omitted && !fault) continue;
    const text = [letter, ...numbers.words].join(' ');
    file.data.unused_resets.push(text);
    if (omitted) file.omit(numbers.line, 'resets', omitted);
    else file.warn(numbers.line, `reset ${fault}`, `passed over the reset ${excerpt(text)}: ${fault}`);
  }
  file.data.resets = file.data.resets.filter((reset) => {
    const excess = excessOf(reset);
    if (excess) file.fail(file.lines.get(reset) ?? 1, `this reset is left out: ${excess}`);
    return !excess;
  });
}

const BAD_NUMBERS = 'a number is missing or out of range';

class ResetNest {
  private mob: MobReset | undefined;
  /** The latest load of each object. Under 0 is the latest that is not inside another. */
  private readonly loaded = new Map<number, { load: ObjectLoad; depth: number }>();

  constructor(private readonly file: AreFile) {}

  /** Gives the reason if the line cannot be used. */
  add(line: ResetLine): string | undefined {
    const { letter, numbers } = line;
    const vnum = optionalVnum(numbers.number(1));
    if (letter === 'M') this.mob = undefined;
    if (vnum === undefined) return BAD_NUMBERS;
    switch (letter) {
      case 'M':
        return this.spawn(vnum, line);
      case 'E':
      case 'G':
        return this.give(vnum, line);
      case 'O':
        return this.place(vnum, line);
      case 'P':
        return this.put(vnum, line);
      case 'D': {
        const door = this.file.dialect.tables.directions[numbers.number(2)];
        const state = DOOR_STATES[numbers.number(3)];
        return door && state ? this.push({ door, room: vnum, state }, line) : BAD_NUMBERS;
      }
      case 'R': {
        const shuffle = Math.min(numbers.number(2), DIRECTIONS.indexOf('somewhere'));
        return shuffle < 0 ? BAD_NUMBERS : this.push({ shuffle, room: vnum }, line);
      }
      default:
        return 'its letter is not known';
    }
  }

  private spawn(mob: number, line: ResetLine): string | undefined {
    const room = optionalVnum(line.numbers.number(3));
    if (room === undefined) return BAD_NUMBERS;
    const limit = line.inRoom ? undefined : optionalVnum(line.numbers.number(2));
    this.mob = { mob, room, count: 1, limit, wears: {}, carries: [] };
    return this.push(this.mob, line);
  }

  private give(object: number, line: ResetLine): string | undefined {
    if (!this.mob) return 'no mob comes before it';
    const load = this.remember({ object, count: 1, contains: [] }, line, 0);
    const number = line.letter === 'E' ? line.numbers.number(3) : -1;
    const slot = this.file.dialect.tables.wearSlots[number];
    // Layered clothes, and those for a place that bodies lack here, are carried.
    if (slot && !this.mob.wears[slot]) this.mob.wears[slot] = load;
    else this.mob.carries.push(load);
    return undefined;
  }

  private place(object: number, line: ResetLine): string | undefined {
    const room = optionalVnum(line.numbers.number(3));
    if (room === undefined) return BAD_NUMBERS;
    return this.push(
      this.remember({ object, count: this.quantity(line), contains: [], room }, line, 0),
      line,
    );
  }

  private put(object: number, line: ResetLine): string | undefined {
    const container = this.loaded.get(Math.max(0, line.numbers.number(3)));
    if (!container) return 'no reset before it in this file loads its container';
    if (container.depth >= MAX_NESTING) return `containers are nested more than ${MAX_NESTING} deep`;
    const load = { object, count: this.quantity(line), contains: [] };
    container.load.contains.push(this.remember(load, line, container.depth + 1));
    return undefined;
  }

  private quantity({ letter, numbers, inRoom }: ResetLine): number {
    const { putQuantity } = this.file.dialect.columns;
    const written = letter === 'P' && putQuantity !== undefined ? numbers.number(putQuantity) : 1;
    return clamp(inRoom ? numbers.number(2) : written, 1, MAX_QUANTITY);
  }

  private remember<Loaded extends ObjectLoad>(load: Loaded, { numbers }: ResetLine, depth: number): Loaded {
    this.loaded.set(load.object, { load, depth });
    if (depth === 0) this.loaded.set(0, { load, depth });
    this.file.lines.set(load, numbers.line);
    return load;
  }

  private push(reset: ResetData, { numbers }: ResetLine): undefined {
    this.file.data.resets.push(reset);
    this.file.lines.set(reset, numbers.line);
  }
}

const LEVELLED: ItemType[] = ['weapon', 'armor', 'wand', 'staff'];

/**
 * Merc and SMAUG give an object the level of the mob that it is loaded on, less two, and derive its strength
 * from that. Here an object has one level, so it takes the lowest. Goods and loose objects suit their area.
 */
export function inferObjectLevels(files: AreFile[], findMob: (vnum: number) => MobData | undefined): void {
  const levels = new Map<number, number>();
  const note = ({ object, contains }: ObjectLoad, level: number) => {
    levels.set(object, Math.min(level, levels.get(object) ?? LEVEL.avatar));
    for (const inner of contains) note(inner, level);
  };
  for (const { data } of files) {
    for (const reset of data.resets) {
      const mob = 'mob' in reset ? findMob(reset.mob) : undefined;
      const level = mob && !mob.shop ? Math.max(0, mob.level - 2) : (data.levels?.[0] ?? 0);
      for (const load of 'object' in reset ? [reset] : objectLoadsOf(reset)) note(load, level);
    }
  }
  for (const { data } of files.filter(({ dialect }) => dialect.quirks.levelsFromResets)) {
    for (const [vnum, object] of Object.entries(data.objects)) {
      if (lacksLevel(object)) object.level = levels.get(Number(vnum)) ?? 0;
    }
  }
}

function lacksLevel({ level, type }: ObjectData): boolean {
  return level === 0 && LEVELLED.includes(type);
}
