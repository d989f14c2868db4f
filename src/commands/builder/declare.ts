import { isYaml } from '../../building/area-file.ts';
import { attempt, refuse } from '../../rules/refusal.ts';
import { escapeMarkup, unescapeMarkup } from '../../text/markup.ts';
import { UserError } from '../../base/problem.ts';
import { parseCount } from '../../text/words.ts';
import type { Area } from '../../world/area.ts';
import type { Player } from '../../world/player.ts';
import { LEVEL, MAX_VNUM } from '../../content/vocabulary.ts';
import { type Command, forPlayers } from '../command.ts';

/** Runs building work, and tells the builder what was wrong with it. Returns whether it was done. */
export function tryBuilding(builder: Player, work: () => void): boolean {
  try {
    return attempt(builder, work);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    show(builder, error.message);
    return false;
  }
}

/** Builders write markup on purpose, so `text` is exactly what was typed. Nobody can be forced to build. */
export function builderCommand(command: Omit<Command<Player>, 'category'>): Command {
  return forPlayers({
    category: 'building',
    trust: LEVEL.immortal,
    position: 'sleeping',
    typedOnly: true,
    ...command,
    run: (call) =>
      void tryBuilding(call.actor, () => command.run({ ...call, text: unescapeMarkup(call.text) })),
  });
}

/** Sends text in which colour codes are shown, not obeyed. */
export function show(builder: Player, text: string): void {
  builder.send(escapeMarkup(text));
}

export function requireVnum(word: string): number {
  const vnum = parseCount(word);
  return vnum && vnum <= MAX_VNUM ? vnum : refuse(`A vnum is a whole number from 1 to ${MAX_VNUM}.`);
}

const stem = (file: string) => file.toLowerCase().replace(/\.(are|ya?ml)$/, '');

/** By file name. The ending may be left out, or be the .are that the file had before it was imported. */
export function findArea({ world }: Player, word: string): Area | undefined {
  return world.areas.get(word) ?? [...world.areas.values()].find(({ file }) => stem(file) === stem(word));
}

/** With no word, the area in which the builder stands. */
export function requireArea(builder: Player, word: string): Area {
  return word === ''
    ? builder.room.area
    : (findArea(builder, word) ?? refuse('There is no such area. "zones" lists them.'));
}

/** A name that cannot lead out of the folder of areas. */
export function areaFileName(word: string): string {
  if (!/^[\w-]{1,40}(\.are|\.ya?ml)?$/i.test(word))
    refuse('The name of an area file is made of letters, digits, - and _.');
  return isYaml(word) ? word : `${stem(word)}.yaml`;
}
