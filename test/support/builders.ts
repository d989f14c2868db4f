import type { GameSetup } from './game.ts';
import { ADMIN, SCRIPT_AREA, scriptedGame } from './scripts.ts';

const PLOT = {
  name: 'Plot',
  builders: ['Bea'],
  vnums: [100, 119],
  rooms: {
    100: { name: 'Plot', exits: { east: { to: 101, door: 'closed' } } },
    101: { name: 'Shed', exits: { west: { to: 100, door: 'closed' } } },
  },
  mobs: { 100: { keywords: 'gnome', short: 'a gnome', flags: ['sentinel'] } },
  objects: { 100: { keywords: 'pebble', short: 'a pebble' } },
};

interface Setup extends GameSetup {
  script?: string;
  startup?: string;
  closed?: boolean;
}

/** Bea, of trust 51, builds plot.yaml and stands in it. Zeus, the administrator, and Ann, a mortal, are in the town. */
export async function withBuilder({
  script = 'local _',
  startup = '',
  closed = true,
  files,
  ...setup
}: Setup = {}) {
  const game = scriptedGame(startup, {
    area: SCRIPT_AREA,
    ...setup,
    files: { 'areas/plot.yaml': JSON.stringify({ ...PLOT, closed }), 'areas/plot.lua': script, ...files },
  });
  const zeus = await game.login('Zeus', ADMIN);
  const ann = await game.login('Ann');
  const bea = await game.login('Bea', { level: 51 });
  bea.type('goto 100');
  for (const connection of [zeus, ann, bea]) connection.read();
  return { game, zeus, ann, bea, plot: game.world.areas.get('plot.yaml')! };
}
