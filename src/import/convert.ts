import { parse } from 'node:path';
import type { LoadedArea } from '../content/areas/loaded-area.ts';
import { areaToYaml } from '../content/areas/yaml-out.ts';

export interface ConvertedFile {
  name: string;
  text: () => string;
}

/** What a .are file becomes: NAME.yaml, and NAME.lua if it has programs. */
export function convertedFiles({ file, data }: LoadedArea): ConvertedFile[] {
  const { name } = parse(file);
  const { script, ...rest } = data;
  const yaml = { name: `${name}.yaml`, text: () => areaToYaml(rest) };
  return script === undefined ? [yaml] : [yaml, { name: `${name}.lua`, text: () => script }];
}
