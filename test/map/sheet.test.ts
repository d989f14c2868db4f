import { describe, expect, test } from 'vitest';
import { areaSchema } from '../../src/content/areas/schema.ts';
import { areaSheet, taskSheet } from '../../src/map/sheet.tsx';
import { findTaskMarks, numberTasks } from '../../src/map/tasks.ts';
import type { MapTask } from '../../src/content/tasks.ts';

const area = areaSchema.parse({
  name: '&YMill & <pond>',
  rooms: {
    1: { name: 'Yard', exits: { north: { to: 2, door: 'closed' }, east: 3, west: 900, down: 901 } },
    2: { name: '<b>Mill</b>\x07', exits: { south: { to: 1, door: 'closed' }, up: 4 } },
    3: { name: 'Pond', exits: { east: 3 } },
    4: { name: 'Loft', exits: { down: 2 } },
  },
  resets: [
    { mob: 10, room: 1 },
    { mob: 11, room: 4, carries: [{ object: 20, contains: [21] }] },
    { door: 'north', room: 1, state: 'locked' },
  ],
});

const task = (id: string, fields: Partial<MapTask> = {}): MapTask => ({
  id,
  name: `The ${id}`,
  requires: [],
  targets: { mobs: [], objects: [], rooms: [] },
  ...fields,
});
const flour = task('flour', {
  giver: 10,
  receiver: 11,
  targets: { mobs: [], objects: [21], rooms: [3, 900] },
});
const count = (svg: string, className: string) => svg.split(`class="${className}"`).length - 1;

describe('an area sheet', () => {
  const svg = areaSheet(area, (vnum) => (vnum === 900 ? 'Village' : 'Caves'), [task('elsewhere'), flour]);
  const rooms = svg.slice(svg.indexOf('id="rooms"'));

  test('marks floors, doors as the resets leave them, one-way exits and exits that bend', () => {
    expect(['room', 'floor', 'door locked', 'stub'].map((name) => count(rooms, name))).toEqual([4, 2, 1, 1]);
    // The reset locks one side only.
    expect(count(rooms, 'door closed')).toBe(1);
    // To the pond, to the village, and the stub.
    expect(count(rooms, 'one-way')).toBe(3);
  });

  test('names the areas that exits lead to', () => {
    expect(rooms).toMatch(/class="elsewhere" data-vnum="900".*?>Village</);
    expect(rooms).toContain('1 down to 901: Caves');
  });

  test('keeps names as text', () => {
    expect(svg).toContain('Mill &amp; &lt;pond>');
    expect(svg).toContain('&lt;b>Mill&lt;/b><');
  });

  test('shows only the tasks that touch the area, by their number in the whole chain', () => {
    expect(rooms).toContain('>!2<');
    expect(rooms).toContain('The flour');
    expect(rooms).not.toContain('The elsewhere');
  });
});

test('finds where a task is given, done and handed in', () => {
  const roles = [...findTaskMarks(area, [flour])].map(([vnum, marks]) => [
    vnum,
    marks.map(({ role }) => role),
  ]);
  expect(Object.fromEntries(roles)).toEqual({ 1: ['giver'], 3: ['target'], 4: ['target', 'receiver'] });
});

describe('the chain of tasks', () => {
  test('is numbered chain by chain', () => {
    const tasks = [
      task('lone'),
      task('b', { requires: ['a'] }),
      task('y', { requires: ['x'] }),
      task('a'),
      task('x'),
    ];
    expect([...numberTasks(tasks).keys()].map(({ id }) => id)).toEqual(['a', 'b', 'x', 'y', 'lone']);
  });

  test('puts each task to the right of those that it requires', () => {
    const svg = taskSheet([task('c', { requires: ['a', 'b'] }), task('b', { requires: ['a'] }), task('a')]);
    const cards = [...svg.matchAll(/class="task" transform="translate\((\d+) .*?>The (\w)</g)];
    expect(cards.sort((a, b) => Number(a[1]) - Number(b[1])).map((card) => card[2])).toEqual(['a', 'b', 'c']);
    expect(count(svg, 'requires')).toBe(3);
  });

  test('draws tasks that require each other, or one that does not exist', () => {
    const svg = taskSheet([task('a', { requires: ['b', 'gone'] }), task('b', { requires: ['a'] })]);
    expect(count(svg, 'task')).toBe(2);
  });
});
