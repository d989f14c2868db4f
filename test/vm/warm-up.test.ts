import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { Compiler } from '../../src/vm/compiler.ts';
import { EXERCISE, warmUp } from '../../src/vm/warm-up.ts';

const { OpCodes } = createRequire(import.meta.url)('fengari/src/lopcodes.js');

const opcodesOf = (proto) => [
  ...proto.code.map(({ opcode }) => OpCodes[opcode]),
  ...proto.p.flatMap(opcodesOf),
];

test('the warm-up runs to its end, and has every instruction but those of huge functions', async () => {
  const faults = [];
  await warmUp((fault) => faults.push(fault));
  expect(faults).toEqual([]);
  const used = opcodesOf(new Compiler().compile({ name: 'warm-up', content: Buffer.from(EXERCISE) }));
  expect(OpCodes.filter((name) => !used.includes(name))).toEqual(['LOADKX', 'EXTRAARG']);
});
