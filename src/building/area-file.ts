import { existsSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { fingerprint } from '../base/fingerprint.ts';
import { formatProblem, isError, UserError } from '../base/problem.ts';
import { readTextFile } from '../base/text-file.ts';
import { countRecords, type LoadedArea, type LoadedAreas } from '../content/areas/loaded-area.ts';
import { addScriptFile, readYamlArea } from '../content/areas/read.ts';
import { type AreaData, areaSchema } from '../content/areas/schema.ts';
import { areaToYaml } from '../content/areas/yaml-out.ts';
import { linesOnDisk } from '../content/yaml/file.ts';
import { parseYaml } from '../content/yaml/parse.ts';
import { AreaFolder } from '../import/folder.ts';
import { abridge, type AreaText } from './abridge.ts';
import { isSame } from './tree.ts';
import { patchYaml } from './yaml-patch.ts';

export function isYaml(file: string): boolean {
  return /\.ya?ml$/i.test(file);
}

function readsBack({ text, data }: AreaText): boolean {
  try {
    return isSame(areaSchema.parse(parseYaml(text)), data);
  } catch {
    return false;
  }
}

/** Keeps the byte order mark and line ends that the file has. */
export function replaceFile(path: string, text: string): void {
  try {
    const old = existsSync(path) ? readFileSync(path, 'utf8') : '';
    const mark = old.startsWith('\ufeff') ? '\ufeff' : '';
    writeFileAtomic.sync(path, mark + (old.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text));
  } catch (error) {
    throw new UserError(
      `${parse(path).base} could not be written (${String(error)}). Your work is still kept in the game.`,
    );
  }
}

/** A .are file is not read again: only the Lua beside it is. */
function withFreshScript(loaded: LoadedArea, folder: string): LoadedAreas {
  const script = loaded.scriptSource ? loaded.translatedScript : loaded.data.script;
  const area = { ...loaded, counts: { ...loaded.counts }, data: { ...loaded.data, script } };
  const file = new AreaFolder(folder).sibling(loaded.file, 'lua');
  return { areas: [area], problems: file ? addScriptFile(area, folder, file) : [] };
}

/** An area's YAML file, and the Lua file beside it, as they stood when last read or written. */
export class AreaFile {
  /** What the files hold. */
  saved: AreaData;
  /** Of the YAML text. */
  private fingerprint: string | undefined;
  private lineOf: LoadedArea['lineOf'];
  private incomplete: boolean;
  /** Absent when the script is written inside the YAML. */
  private scriptFile: string | undefined;

  /** `loaded` is absent for an area that has no file yet. */
  constructor(
    private readonly folder: string,
    readonly name: string,
    data: AreaData,
    private readonly loaded: LoadedArea | undefined,
  ) {
    const scriptFile = loaded?.scriptSource?.file ?? `${parse(name).name}.lua`;
    this.saved = data;
    this.fingerprint = loaded?.fingerprint;
    this.lineOf = loaded?.lineOf ?? (() => 1);
    this.incomplete = loaded?.incomplete ?? false;
    this.scriptFile = scriptFile === name ? undefined : scriptFile;
  }

  static read(folder: string, name: string): LoadedAreas {
    return readYamlArea(folder, name, new AreaFolder(folder).sibling(name, 'lua'));
  }

  get scriptSource(): LoadedArea['scriptSource'] {
    return this.loaded?.scriptSource;
  }

  /** The area's script as the disk now has it. Throws a UserError. */
  readScript(): string | undefined {
    const { folder, name, loaded } = this;
    const { areas, problems } =
      isYaml(name) || !loaded ? AreaFile.read(folder, name) : withFreshScript(loaded, folder);
    const errors = problems.filter(isError);
    // An error that the area was loaded with must not keep its script from being restarted.
    if (areas[0] && (errors.length === 0 || (areas[0].fingerprint === this.fingerprint && isYaml(name))))
      return areas[0].data.script;
    throw new UserError(errors.map(formatProblem).join('\n'));
  }

  /** `data` as if it had been read from this file. Lines are those of the file as it now is. */
  holding(data: AreaData): LoadedArea {
    const { loaded, lineOf, name: file } = this;
    const scriptSource = loaded?.scriptSource ?? { file: this.scriptFile ?? file, line: 1 };
    return {
      file,
      data,
      counts: loaded?.counts ?? countRecords(data),
      scriptSource,
      lineOf,
      incomplete: false,
    };
  }

  /** `afresh` writes the whole file anew, without its comments. Throws a UserError. */
  write(data: AreaData, { afresh = false } = {}): void {
    const source = this.readUntouched();
    const inYaml = (whole: AreaData) => (this.scriptFile ? { ...whole, script: undefined } : whole);
    const [before, after] = [inYaml(this.saved), inYaml(data)];
    const patched = afresh || source === undefined ? undefined : patchYaml(source, before, after);
    if (patched !== undefined && !readsBack(abridge({ text: patched, data: after }, before))) {
      throw new UserError(
        `${this.name} shares values through YAML anchors, so this change cannot be made in it alone. ` +
          'Type "savearea afresh" to write the file anew, without its comments and anchors.',
      );
    }
    const text = patched ?? areaToYaml(after);

    if (this.scriptFile && data.script !== this.saved.script) {
      replaceFile(join(this.folder, this.scriptFile), data.script ?? '');
      this.saved = { ...this.saved, script: data.script };
    }
    const path = join(this.folder, this.name);
    if (text !== source) replaceFile(path, text);
    this.fingerprint = fingerprint(text);
    this.lineOf = linesOnDisk(path);
    this.saved = data;
  }

  /** The YAML text, if there is a file yet. Throws a UserError unless it may be written over. */
  private readUntouched(): string | undefined {
    if (this.incomplete) {
      throw new UserError(
        `${this.name} has errors, so saving would lose part of it. Mend them ("moonkeep check" lists them), then type "loadarea".`,
      );
    }
    const onDisk = (file: string) =>
      existsSync(join(this.folder, file)) ? readTextFile(join(this.folder, file)) : undefined;
    const scriptChanged = this.scriptFile && (onDisk(this.scriptFile) ?? '') !== (this.saved.script ?? '');
    const source = onDisk(this.name);
    if ((source === undefined ? undefined : fingerprint(source)) !== this.fingerprint || scriptChanged) {
      throw new UserError(
        `${scriptChanged ? this.scriptFile : this.name} has changed on disk since it was loaded, so it was not overwritten. ` +
          'Type "loadarea", or press "Read again" in the Area tab, to take in those changes beside yours. Then save again.',
      );
    }
    return source;
  }
}
