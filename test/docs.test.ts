import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../src/base/package-files.ts';

const MANUAL = readdirSync(packageFile('docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const prose = (page: string) => readFileSync(packageFile(page), 'utf8').replace(/^```.*?^```/gms, '');

const relativeLinks = (page: string) =>
  [...prose(page).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link);

/** As GitHub makes them from headings. */
const anchors = (page: string) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function resolves(page: string, link: string): boolean {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(page), file) : page;
  return existsSync(packageFile(target)) && (anchor === undefined || anchors(target).includes(anchor));
}

test('every relative link and anchor resolves', () => {
  const broken = ['README.md', 'CHANGELOG.md', ...MANUAL].flatMap((page) =>
    relativeLinks(page)
      .filter((link) => !resolves(page, link))
      .map((link) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
  expect(relativeLinks('README.md')).toContain('docs/development.md');
  expect(['nowhere.md', '#nowhere'].filter((link) => resolves('README.md', link))).toEqual([]);
});

test('the README lists every page', () => {
  expect(relativeLinks('README.md')).toEqual(expect.arrayContaining(MANUAL));
});

test('the example for developers is a test that runs', () => {
  const read = (file: string) => readFileSync(packageFile(file), 'utf8');
  expect(read('docs/development.md')).toContain(read('test/example.test.ts'));
});
