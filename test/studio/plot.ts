import { withBuilder } from '../support/builders.ts';
import type { TestConnection } from '../support/game.ts';

/** A task that the gnome of Bea's plot gives, from the Lua of its other fields. */
export const gnomeTask = (fields = '', name = 'Digging') =>
  `return {\n  name = "${name}", giver = 100,\n${fields}\n}\n`;

/** Bea's plot is open, and everyone stands in it with the gnome. */
export async function inThePlot(
  files: Record<string, string> = {},
  setup: Parameters<typeof withBuilder>[0] = {},
) {
  const cast = await withBuilder({ startup: 'require "task"', closed: false, files, ...setup });
  const { game, zeus, ann, bea } = cast;
  game.spawn(100, game.room(100));
  for (const line of ['goto 100', 'transfer ann']) zeus.type(line);
  for (const connection of [zeus, ann, bea]) connection.read();
  return cast;
}

/** Replaces a text in the line editor, and gives the answer to saving it. */
export function rewrite(builder: TestConnection, name: string, text: string) {
  for (const line of [`studio edit ${name}`, '/c', ...text.trimEnd().split('\n')]) builder.type(line || ' ');
  return builder.type('/s');
}
