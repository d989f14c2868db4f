import { clamp } from '../../base/clamp.ts';
import { appendTo } from '../../base/grouping.ts';
import { excessOf, type ObjectLoad, type ResetData } from '../../content/areas/schema.ts';
import { DIRECTIONS, DOOR_STATES } from '../../content/vocabulary.ts';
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
const SCHOOL_MINUTES = 3;
const USUAL_MINUTES = 15;
/** ROM takes a limit above this for one that an older format wrote and never meant, and uses its own. */
const ROM_LIMITS = { believed: 50, otherwise: 6 };

/** False if the row is no reset. */
export function addResetLine(file: AreFile, row: Row, { inRoom }: { inRoom: boolean }): boolean {
  const numbers = row.from(1).leadingNumbers();
  if (!/^[A-Za-z]$/.test(row.word(0)) || numbers.words.length < 2) return false;
  file.counts.resets++;
  file.resetLines.push({ letter: row.word(0).toUpperCase(), numbers, inRoom });
  return true;
}

/** Turns the file's flat lines into resets, with equipment under its mob and contents under their container. */
export function nestResets(file: AreFile): void {
  const { data, dialect } = file;
  if (dialect.quirks.school in data.rooms && data.reset_minutes === USUAL_MINUTES)
    data.reset_minutes = SCHOOL_MINUTES;
  const nest = new ResetNest(file);
  const faults = file.resetLines.map((line) => (OMITTED.has(line.letter) ? undefined : nest.add(line)));
  for (const [index, line] of file.resetLines.entries()) {
    const { letter, numbers } = line;
    const omitted = OMITTED.get(letter);
    // The servers look for a container in the world, so one that a later line loads is filled at the next reset.
    const isEarly = faults[index] === NO_CONTAINER && numbers.number(3) > 0;
    const fault = isEarly ? nest.add(line) : faults[index];
    if (!omitted && !fault) continue;
    const text = [letter, ...numbers.words].join(' ');
    file.data.unused_resets.push(text);
    if (fault && fault !== NO_CONTAINER) appendTo(file.evidence.strayLines, '#RESETS', numbers.line);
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
const NO_CONTAINER = 'no reset in this file loads its container';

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
    const breeds = this.file.dialect.quirks.breeds && limit !== undefined && limit > 1;
    const inRoom = line.numbers.isNumber(4) ? Math.max(1, line.numbers.number(4)) : limit;
    this.mob = {
      mob,
      room,
      count: 1,
      limit,
      room_limit: breeds ? inRoom : undefined,
      wears: {},
      carries: [],
    };
    return this.push(this.mob, line);
  }

  private give(object: number, line: ResetLine): string | undefined {
    if (!this.mob) return 'no mob comes before it';
    const load = this.remember({ object, count: 1, limit: this.limit(line), contains: [] }, line, 0);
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
    const cost = this.file.dialect.quirks.floorsAreWorthless ? 0 : undefined;
    return this.push(
      this.remember({ object, count: this.quantity(line), cost, contains: [], room }, line, 0),
      line,
    );
  }

  private put(object: number, line: ResetLine): string | undefined {
    const container = this.loaded.get(Math.max(0, line.numbers.number(3)));
    if (!container) return NO_CONTAINER;
    if (container.depth >= MAX_NESTING) return `containers are nested more than ${MAX_NESTING} deep`;
    const load = { object, count: this.quantity(line), limit: this.limit(line), contains: [] };
    container.load.contains.push(this.remember(load, line, container.depth + 1));
    return undefined;
  }

  private limit({ numbers }: ResetLine): number | undefined {
    const written = numbers.number(2);
    if (!this.file.dialect.quirks.limitsObjects || written <= 0) return undefined;
    return written > ROM_LIMITS.believed ? ROM_LIMITS.otherwise : written;
  }

  private quantity({ letter, numbers, inRoom }: ResetLine): number {
    const { putQuantity } = this.file.dialect.columns;
    const written = letter === 'P' && putQuantity !== undefined ? numbers.number(putQuantity) : 1;
    return clamp(inRoom ? numbers.number(2) : written, 1, MAX_QUANTITY);
  }

  private remember<Loaded extends ObjectLoad>(
    load: Loaded,
    { numbers, chance }: ResetLine,
    depth: number,
  ): Loaded {
    if (chance !== undefined) load.chance = chance;
    this.loaded.set(load.object, { load, depth });
    if (depth === 0) this.loaded.set(0, { load, depth });
    this.file.lines.set(load, numbers.line);
    return load;
  }

  private push(reset: ResetData, { numbers, chance }: ResetLine): undefined {
    if (chance !== undefined) reset.chance = chance;
    this.file.data.resets.push(reset);
    this.file.lines.set(reset, numbers.line);
  }
}
