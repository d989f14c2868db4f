import type { GameEvents } from '../../world/events.ts';
import { renderScene } from '../../rules/narration.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import type { Scripted } from '../areas/scripted.ts';
import { ANYTHING, notices, type Trigger, type Wiring } from '../areas/triggers/declare.ts';

type Narration = GameEvents['narrated'];

/** Mobs that answer one another's acts would otherwise double their number at each pulse. */
const MOB_ACTS_IN_A_PULSE = 100;

/** Calls `witness` for each that has the trigger and was shown the line. */
function onNarration(
  { world, within }: Wiring,
  witness: (self: Scripted, narration: Narration) => void,
): void {
  const ration = { pulse: 0, left: MOB_ACTS_IN_A_PULSE };
  world.events.on('narrated', (narration) => {
    const { room, audience, scene } = narration;
    const witnesses = within(room).filter(
      (self) => (self === scene.victim) === (audience === 'victim') && notices(self, scene.actor),
    );
    if (witnesses.length === 0) return;
    if (ration.pulse !== world.clock.pulse)
      Object.assign(ration, { pulse: world.clock.pulse, left: MOB_ACTS_IN_A_PULSE });
    if (!(scene.actor instanceof Player) && ration.left-- <= 0) return;
    for (const self of witnesses) witness(self, narration);
  });
}

function socialShown({ rulebook }: World, template: string): string | undefined {
  for (const [name, social] of rulebook.socials) {
    if ([social.alone_room, social.target_victim, social.target_room, social.self_room].includes(template))
      return name;
  }
  return undefined;
}

export const talk: Trigger[] = [
  {
    name: 'speech',
    on: ANYTHING,
    params: ['actor', 'text'],
    filters: ['anyone', 'words', 'phrase'],
    doc: 'Someone has said something here. An object hears from the floor, and hears whoever carries it.',
    wire: ({ world, within, fire }) =>
      world.events.on('spoke', ({ speaker: actor, channel, text }) => {
        if (channel !== 'say') return;
        for (const self of within(actor.room, actor)) {
          if (notices(self, actor)) fire(self, { actor, text }, actor, text);
        }
      }),
  },
  {
    name: 'tell',
    on: ['mob'],
    params: ['actor', 'text'],
    filters: ['anyone', 'words', 'phrase'],
    doc: 'Someone has told or whispered something to the mob.',
    wire: ({ world, fire }) =>
      world.events.on('spoke', ({ speaker: actor, channel, text, listeners: [listener] }) => {
        if (listener && (channel === 'tell' || channel === 'whisper'))
          fire(listener, { actor, text }, actor, text);
      }),
  },
  {
    name: 'act',
    on: ANYTHING,
    params: ['actor', 'text', 'item', 'victim', 'other_item'],
    filters: ['anyone', 'words', 'phrase'],
    doc: 'A line such as "Nick sits down." was shown here. It fires once the command is over. Speech and emotes do not count, so players cannot fake it.',
    wire: (wiring) =>
      onNarration(wiring, (self, { scene, template }) => {
        const { actor, item, victim, otherItem } = scene;
        if (scene.text !== undefined && (scene.deliberate || template.includes("'$t"))) return;
        const text = renderScene(template, scene, self instanceof Mob ? self : actor);
        wiring.fire(self, { actor, text }, actor, text, item, victim, otherItem);
      }),
  },
  {
    name: 'social',
    on: ANYTHING,
    params: ['actor', 'name', 'victim'],
    filters: ['anyone', 'name', 'aimed'],
    doc: 'Someone has used a social here, such as `bow`.',
    wire: (wiring) =>
      onNarration(wiring, (self, { scene: { actor, victim, deliberate }, template }) => {
        const name = deliberate ? socialShown(wiring.world, template) : undefined;
        const aimed = victim ? victim === self || undefined : false;
        if (name) wiring.fire(self, { actor, name, aimed }, actor, name, victim);
      }),
  },
  {
    name: 'command',
    on: ANYTHING,
    params: ['actor', 'name', 'text'],
    filters: ['name', 'words', 'phrase'],
    doc: 'A player here, or the one who carries the object, has typed a command, known or not. Return false to stand in for it. Staff commands, `quit` and `save` are not offered.',
    wire: ({ world, within, fire, isReserved }) =>
      world.events.on('commanding', ({ character: actor, command: name, text }) => {
        if (!(actor instanceof Player) || isReserved(actor, name)) return true;
        return within(actor.room, actor).every((self) =>
          fire(self, { actor, name, text }, actor, name, text),
        );
      }),
  },
  {
    name: 'look',
    on: ['room'],
    params: ['actor'],
    doc: 'A player has been shown the room.',
    wire: ({ world, fire }) =>
      world.events.on('looked', ({ character: actor }) => {
        if (actor instanceof Player) fire(actor.room, { actor }, actor);
      }),
  },
];
