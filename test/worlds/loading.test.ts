import { beforeAll, describe, expect, test } from 'vitest';
import { nameOf } from '../../src/import/are/tables.ts';
import { SMAUG_TABLES } from '../../src/import/smaug/tables.ts';
import { convertedFiles, loadAreas } from '../../src/import/load.ts';
import { countRecords, type LoadedAreas } from '../../src/content/areas/loaded-area.ts';
import { temporaryFolder } from '../support/temporary.ts';
import { realWorlds } from './worlds.ts';

const UTF8 = { encoding: 'utf-8' };
const errorsOf = ({ problems }: LoadedAreas) => problems.filter(({ severity }) => severity === 'error');

describe.each(realWorlds())('$name', ({ folder, expected }) => {
  let world: LoadedAreas;
  beforeAll(() => void (world = loadAreas(folder, UTF8)));
  const areaOf = (name) => world.areas.find(({ file }) => file === name)!;

  test('loads with no error, and with no line passed over', () => {
    expect(errorsOf(world)).toEqual([]);
    expect(world.problems.filter(({ message }) => /passed over|can be read/.test(message))).toEqual([]);
  });

  test('has the expected name and counts in each file', () => {
    const listed = Object.entries<Record<string, unknown>>(expected.files).filter(
      ([, file]) => file.in_area_lst,
    );
    expect(world.areas.map(({ file }) => file).sort()).toEqual(listed.map(([name]) => name).sort());
    for (const [file, { name, rooms, mobs, objects, exits, resets, shops, mudprogs, helps }] of listed) {
      const { counts, data } = areaOf(file);
      const records = { rooms, mobs, objects, exits, resets };
      expect(counts, file).toEqual({ ...records, shops, programs: mudprogs });
      expect(countRecords(data), file).toMatchObject(records);
      expect(data.helps.length, file).toBe(helps);
      // Some old areas give no name.
      expect(data.name).toBe(String(name || data.name).trim());
    }
  });

  test('has every shop, special function and repair shop, and the greeting', () => {
    const mobs = world.areas.flatMap(({ data }) => Object.values(data.mobs));
    expect(mobs.filter(({ shop }) => shop).length).toBe(expected.totals.shops);
    // Merc 2.2 lists two of its mobs twice.
    expect(expected.totals.specials - mobs.filter(({ special }) => special).length).toBeOneOf([0, 2]);
    expect(mobs.filter(({ repairs }) => repairs).length).toBe(expected.totals.repairs);
    const helps = world.areas.flatMap(({ data }) => data.helps);
    expect(helps.find(({ keywords }) => keywords.includes('greeting'))?.text).toMatch(/diku/i);
  });

  const factsOf = (wanted: string) => expected.spot_facts.filter(({ kind }) => kind === wanted);

  test.each(factsOf('room'))('has room $vnum', ({ file, vnum, name, exits }) => {
    const room = areaOf(file).data.rooms[vnum]!;
    expect(room.name).toBe(name);
    expect(Object.fromEntries(Object.entries(room.exits).map(([way, { to }]) => [way, to]))).toEqual(exits);
  });

  test.each(factsOf('mob'))('has mob $vnum', ({ file, vnum, name, level }) => {
    expect(areaOf(file).data.mobs[vnum]).toMatchObject({ short: name, level });
  });

  test.each(factsOf('object'))('has object $vnum', ({ file, vnum, name, item_type }) => {
    const type = typeof item_type === 'number' ? nameOf(item_type, SMAUG_TABLES.itemTypes) : item_type;
    expect(areaOf(file).data.objects[vnum]).toMatchObject({
      short: name,
      type: type.replace('drinkcon', 'drink'),
    });
  });

  test('is the same world once converted to YAML and Lua', () => {
    const files = world.areas.flatMap(convertedFiles).map(({ name, text }) => [name, text()]);
    const imported = loadAreas(temporaryFolder(Object.fromEntries(files)), UTF8);
    expect(errorsOf(imported)).toEqual([]);
    expect(imported.areas).toHaveLength(world.areas.length);
    for (const { file, data } of imported.areas)
      expect(data).toEqual(areaOf(file.replace(/yaml$/, 'are')).data);
  });
});
