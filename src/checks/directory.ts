import { spellingsOf } from '../content/rulebook.ts';
import type { Settings } from '../content/settings/schema.ts';
import type { Directory } from '../lint/api.ts';
import type { World } from '../world/world.ts';

export function namesIn(
  { rulebook, areas }: World,
  { endpoints }: Pick<Settings, 'endpoints'>,
): Directory['names'] {
  const spell = spellingsOf(rulebook.spells);
  return {
    spell,
    ability: [...spellingsOf(rulebook.skills), ...spell],
    area: [...areas.keys()],
    social: [
      ...rulebook.socials.keys(),
      ...[...areas.values()].flatMap(({ data }) => Object.keys(data.socials)),
    ],
    endpoint: Object.keys(endpoints),
  };
}

export function directoryOf(world: World, settings: Pick<Settings, 'endpoints'>): Directory {
  const prototypes = { mob: world.mobPrototypes, object: world.objectPrototypes };
  return {
    nameOf: (kind, vnum) =>
      kind === 'room' ? world.rooms.get(vnum)?.data.name : prototypes[kind].get(vnum)?.data.short,
    names: namesIn(world, settings),
  };
}
