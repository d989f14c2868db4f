import { pino } from 'pino';
import { expect, test } from 'vitest';
import { readable } from '../../src/base/log.ts';

test('lets no logged text pass for another record, or drive the terminal', () => {
  let shown = '';
  const log = pino({ base: {} }, readable({ write: (text) => (shown += text) }));
  log.info({ said: 'a\nb' }, 'hi\n[12:00:00] ERROR: forged\r\x1b[2J');
  expect(shown.match(/^\S/gm)).toHaveLength(1);
  expect(shown).toMatch(/forged *\[2J/);
});
