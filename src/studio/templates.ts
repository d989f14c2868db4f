/** The texts from which new tasks, tests and files begin. They have the area's own vnums. */
import { UserError } from '../base/problem.ts';
import type { Template } from '../building/studio-protocol.ts';
import { capitalise } from '../text/words.ts';
import type { OwnedName } from './names.ts';

const BODIES: Record<Template, (giver: number, foe: number, room: number) => string> = {
  hunt: (_giver, foe) => `  objectives = {
    { id = "hunt", kill = ${foe}, count = 1 },
  },`,
  errand: (_giver, _foe, room) => `  objectives = {
    { id = "errand", visit = ${room} },
  },`,
  branching: (giver, foe, room) => `  stages = {
    { id = "offer", objectives = {
      { id = "ask", talk = ${giver}, says = "Will you fight for me, or scout?", choices = {
        { id = "fight", text = "I will fight.", next = "fought" },
        { id = "scout", text = "I will scout.", next = "scouted" },
      } },
    } },
    { id = "fought", next = "end", objectives = { { id = "foe", kill = ${foe} } } },
    { id = "scouted", reward = { exp = 10 }, objectives = { { id = "place", visit = ${room} } } },
  },`,
};

const vnumsOf = (records: object) => Object.keys(records).map(Number);

export function taskTemplate(template: Template, { area, name }: OwnedName): string {
  const { mobs, rooms, resets } = area.data;
  const loaded = resets.flatMap((reset) => ('mob' in reset && reset.mob in mobs ? reset : []));
  const giver = loaded[0]?.mob ?? vnumsOf(mobs)[0];
  const foe = loaded.findLast(({ mob, room }) => !mobs[mob]?.shop && !rooms[room]?.flags.includes('safe'));
  const room = vnumsOf(rooms).at(-1);
  if (giver === undefined || room === undefined) throw new UserError('Make a mob first, to give the task.');
  return `return {
  name = "${capitalise(name.replace(/[-_]+/g, ' '))}",
  description = "I have work for you, $n.",
  giver = ${giver},
${BODIES[template](giver, foe?.mob ?? giver, room)}
  thanks = "Well done.",
  reward = { exp = 20, gold = 5 },
}
`;
}

export function testTemplate({ area }: OwnedName): string {
  const [room] = vnumsOf(area.data.rooms);
  if (room === undefined) throw new UserError('Make a room first.');
  return `test("a newcomer can look around", function()
  local nick = game.player("Nick", { room = ${room} })
  nick:type("look"):expect(game.lua "mud.strip_colour(mud.room_name(${room}))")
end)
`;
}
