/** The texts from which new tasks, tests and files begin. Each works as it is, with the area's own vnums. */
import { UserError } from '../base/problem.ts';
import type { Template } from '../building/studio-protocol.ts';
import { capitalise } from '../text/words.ts';
import type { OwnedName } from './names.ts';

const BODIES: Record<Template, (giver: number, other: number, room: number) => string> = {
  hunt: (_giver, other) => `  objectives = {
    { id = "hunt", kill = ${other}, count = 1 },
  },`,
  errand: (_giver, _other, room) => `  objectives = {
    { id = "errand", visit = ${room} },
  },`,
  branching: (giver, other, room) => `  stages = {
    { id = "offer", objectives = {
      { id = "ask", talk = ${giver}, says = "Will you fight for me, or scout?", choices = {
        { id = "fight", text = "I will fight.", next = "fought" },
        { id = "scout", text = "I will scout.", next = "scouted" },
      } },
    } },
    { id = "fought", next = "end", objectives = { { id = "foe", kill = ${other} } } },
    { id = "scouted", reward = { exp = 10 }, objectives = { { id = "place", visit = ${room} } } },
  },`,
};

const vnumsOf = (records: object) => Object.keys(records).map(Number);

export function taskTemplate(template: Template, { area, name }: OwnedName): string {
  const [mobs, room] = [vnumsOf(area.data.mobs), vnumsOf(area.data.rooms).at(-1)];
  const [giver] = mobs;
  if (giver === undefined || room === undefined) throw new UserError('Make a mob first, to give the task.');
  return `return {
  name = "${capitalise(name.replace(/[-_]+/g, ' '))}",
  description = "I have work for you, $n.",
  giver = ${giver},
${BODIES[template](giver, mobs.at(-1) ?? giver, room)}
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
