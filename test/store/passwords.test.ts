import { expect, test } from 'vitest';
import { Passwords } from '../../src/store/passwords.ts';

test('accepts only the password that was hashed, however its accents are spelt', async () => {
  const passwords = new Passwords(4);
  const hash = await passwords.hash('caf\u00e9 noir');
  expect(await passwords.verify('cafe\u0301 noir', hash)).toBe(true);
  expect(await passwords.verify('Caf\u00e9 noir', hash)).toBe(false);
  expect(await passwords.hash('caf\u00e9 noir')).not.toBe(hash);
});

test('verifies with the cost in the hash, and knows when that has become too low', async () => {
  const hash = await new Passwords(4).hash('secret');
  expect(hash).toMatch(/^\$scrypt\$ln=4,r=8,p=1\$/);
  expect(await new Passwords(5).verify('secret', hash)).toBe(true);
  expect([3, 4, 5].map((cost) => new Passwords(cost).isWeak(hash))).toEqual([false, false, true]);
});

test.each([1, 17])('works at cost %i', async (cost) => {
  expect(await new Passwords(cost).hash('secret')).toContain(`ln=${cost},`);
});

test('accepts nothing for a damaged hash', async () => {
  for (const hash of ['', '$scrypt$ln=4,r=8,p=1$c2FsdA$']) {
    expect(await new Passwords(4).verify('', hash)).toBe(false);
  }
});
