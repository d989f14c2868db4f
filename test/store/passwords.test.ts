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
  expect([3, 4, 5].map((cost) => new Passwords(cost).isOutdated(hash))).toEqual([false, false, true]);
});

test.each([
  [1, 1],
  [14, 5],
])('at cost %i takes %i passes', async (cost, passes) => {
  expect(await new Passwords(cost).hash('secret')).toContain(`ln=${cost},r=8,p=${passes}$`);
});

test('renews a hash that needs more memory to be as strong, but never for a weaker one', async () => {
  const heavy = await new Passwords(17).hash('secret');
  const like = (parameters: string) => heavy.replace('ln=17,r=8,p=1', parameters);
  const hashes = [heavy, like('ln=14,r=8,p=1'), like('ln=14,r=8,p=5'), like('ln=18,r=8,p=1')];
  expect(hashes.map((hash) => new Passwords(14).isOutdated(hash))).toEqual([true, true, false, false]);
  expect(hashes.map((hash) => new Passwords(4).isOutdated(hash))).toEqual([false, false, false, false]);
});

test('accepts nothing for a damaged hash', async () => {
  for (const hash of ['', '$scrypt$ln=4,r=8,p=1$c2FsdA$']) {
    expect(await new Passwords(4).verify('', hash)).toBe(false);
  }
});

// The DES hashes are those of crypt(3), and the digests those of sha256sum and md5sum.
test.each([
  ['plain', 'tide and time', 'tide and time'],
  ['sha256', 'Saltmarsh9', '71bcb03cf3486361e8dcfe4f04054ff8567f9ef148f4503f4ebedf6bb67e4bb7'],
  ['md5', 'password', '5f4dcc3b5aa765d61d8327deb882cf99'],
  ['rawmd5', 'password', Buffer.from('5f4dcc3b5aa765d61d8327deb882cf99', 'hex').toString('latin1')],
  ['des-Co', 'Lighthouse77', 'Coo1VdLpqo1fQ'],
  ['plain', 'Grüße', 'Gre'],
  ['plain', 'Grüße', 'Gr\xfc\xdfe'],
])(
  'a wrapped %s hash takes the old password and no other, and counts as weak',
  async (scheme, typed, stored) => {
    const passwords = new Passwords(4);
    const hash = await passwords.wrap(stored, scheme);
    expect(hash).not.toContain(`$${stored}`);
    expect(await passwords.verify(typed, hash)).toBe(true);
    expect(await passwords.verify(`x${typed}`, hash)).toBe(false);
    expect(await passwords.verify(stored, hash)).toBe(stored === typed || scheme === 'plain');
    expect(passwords.isOutdated(hash)).toBe(true);
  },
);
