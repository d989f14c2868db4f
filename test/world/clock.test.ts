import { expect, test } from 'vitest';
import { Clock } from '../../src/world/clock.ts';
import { Dice } from '../../src/world/dice.ts';

function run(pulses, arrange) {
  const seen = [];
  const clock = new Clock(Date.now, (error) => seen.push(error));
  arrange(clock, seen);
  for (let pulse = 0; pulse < pulses; pulse++) clock.advance();
  return seen;
}

test('timers fire when due, and not once cancelled, even on the same pulse', () => {
  const seen = run(10, (clock, seen) => {
    clock.after(7, () => repeating.cancel());
    const repeating = clock.every(3, () => seen.push(clock.pulse), 1);
  });
  expect(seen).toEqual([1, 4]);
});

test.each([
  [3, [0]],
  [250, [0, 1, 2]],
  [5000, [0, 1, 2, 3]],
])('%i things spread over four pulses are each visited once', (count, pulses) => {
  const things = [...Array(count).keys()];
  const seen = run(9, (clock, seen) =>
    clock.after(1, () => clock.spread(things, 4, (thing) => seen.push([thing, clock.pulse - 1]))),
  );
  expect(seen.map(([thing]) => thing)).toEqual(things);
  expect([...new Set(seen.map(([, pulse]) => pulse))]).toEqual(pulses);
});

test('a pulse can be paused after any timer or visit, and a timer cancelled meanwhile does not fire', () => {
  const seen = [];
  const clock = new Clock(Date.now, (error) => seen.push(error));
  clock.after(1, () => clock.spread(['one', 'two'], 4, (thing) => seen.push(thing)));
  const doomed = clock.after(1, () => seen.push('cancelled'));
  clock.after(2, () => seen.push('next pulse'));
  while (!clock.advance(() => true)) {
    doomed.cancel();
    seen.push(`paused in ${clock.pulse}`);
  }
  expect(seen).toEqual(['paused in 1', 'one', 'paused in 1', 'two', 'paused in 1']);
});

test('a timer that throws is reported, and stops neither itself nor the others', () => {
  const seen = run(2, (clock, seen) => {
    clock.every(1, () => {
      throw 'fault';
    });
    clock.after(1, () => seen.push('other'));
  });
  expect(seen).toEqual(['fault', 'other', 'fault']);
});

test('dice repeat for a seed, and cover their whole range', () => {
  const rolls = (seed) => {
    const dice = new Dice(seed);
    return Array.from({ length: 500 }, () => dice.roll('2d3-1'));
  };
  expect(rolls(1)).toEqual(rolls(1));
  expect(rolls(1)).not.toEqual(rolls(2));
  expect([...new Set(rolls(1))].sort()).toEqual([1, 2, 3, 4, 5]);
});
