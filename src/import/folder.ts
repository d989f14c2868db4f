import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { UserError, type Problem } from '../base/problem.ts';
import { LineError, readTextFile } from '../base/text-file.ts';

/** The files of a folder of areas. Letter case counts for nothing, since worlds move between systems. */
export class AreaFolder {
  private readonly files: string[];
  private readonly byLowerCase: Map<string, string>;

  constructor(readonly path: string) {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      throw new UserError(`There is no folder of areas at ${path}. Check the setting areas.path.`);
    }
    this.files = readdirSync(path)
      .filter((file) => !file.startsWith('.'))
      .sort();
    this.byLowerCase = new Map(this.files.map((file) => [file.toLowerCase(), file]));
  }

  yamlFiles(): string[] {
    return this.files.filter((file) => /\.ya?ml$/i.test(file));
  }

  /** The file with the same name as `file` and this extension. */
  sibling(file: string, extension: string): string | undefined {
    return this.byLowerCase.get(`${parse(file).name.toLowerCase()}.${extension}`);
  }

  yamlTwin(file: string): string | undefined {
    return this.sibling(file, 'yaml') ?? this.sibling(file, 'yml');
  }

  /** Those that area.lst names, in its order, or else all. */
  areFiles(encoding: string): { files: string[]; problems: Problem[] } {
    const list = this.byLowerCase.get('area.lst');
    if (list === undefined) return { files: this.files.filter((file) => /\.are$/i.test(file)), problems: [] };
    try {
      return this.listedFiles(
        list,
        readTextFile(join(this.path, list), { encoding, advice: 'Check areas.encoding.' }),
      );
    } catch (error) {
      if (!(error instanceof LineError)) throw error;
      return {
        files: [],
        problems: [{ severity: 'error', file: list, line: error.line, message: error.message }],
      };
    }
  }

  private find(name: string): string | undefined {
    return existsSync(join(this.path, name)) ? name : this.byLowerCase.get(name.toLowerCase());
  }

  /** Diku reads the list word by word, so a line may hold several names. */
  private entries(list: string): { name: string; line: number }[] {
    return list.split('\n').flatMap((written, index) => {
      const text = written.replace(/(?:^|\s)[#*].*/, '').trim();
      const names = text !== '' && this.find(text) ? [text] : (text.match(/\S+/g) ?? []);
      return names.map((name) => ({ name, line: index + 1 }));
    });
  }

  private listedFiles(list: string, text: string) {
    const files = new Set<string>();
    const problems: Problem[] = [];
    for (const { name, line } of this.entries(text)) {
      if (name.startsWith('$')) break;
      const file = this.find(name);
      if (file === undefined) {
        problems.push({
          severity: 'warning',
          file: list,
          line,
          message: `there is no file ${name}`,
        });
      } else if (!/\.ya?ml$/i.test(file)) {
        files.add(file);
      }
    }
    return { files: [...files], problems };
  }
}
