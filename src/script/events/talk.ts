import { isReplaceable } from '../../commands/command-table.ts';
import { renderScene } from '../../rules/narration.ts';
import type { CommandTraits } from '../../world/events.ts';
import { Mob } from '../../world/mob.ts';
import { isImmortal, Player } from '../../world/player.ts';
import { allowed, ANYTHING, Confidential, event, hook, mudHook, notices, trigger } from './declare.ts';

const HEARING = { filters: ['anyone', 'words', 'phrase'] } as const;

const textOf = (command: CommandTraits | undefined, text: string) =>
  command?.private ? new Confidential(text) : text;

export const talkEvents = [
  event('spoke', [
    hook(
      'speech(text: string)',
      'The character has used `say`.',
      ({ speaker, channel, text }, tell) => channel === 'say' && tell(speaker, text),
    ),
    hook(
      'spoke(channel: string, text: string)',
      'The character has spoken in any way: `"say"`, `"tell"`, or the name of a channel.',
      ({ speaker, channel, text }, tell) =>
        tell(speaker, channel, channel === 'say' ? text : new Confidential(text)),
    ),
    mudHook(
      'said_on_channel(channel: string, name: string, text: string, speaker: mud.Character)',
      'Someone has spoken on a channel, be it `immtalk` or one with an audience. `name` is as listeners read it, so "Someone" for invisible staff. `text` is markup. Tells and speech in a room do not count.',
      ({ speaker, channel, text, broadcast }, tell) =>
        broadcast && tell(channel, broadcast.signature, text, speaker),
    ),
    trigger(
      'speech(actor: mud.Character, text: string)',
      { on: ANYTHING, ...HEARING },
      'Someone has said something here. An object hears from the floor, and hears whoever carries it.',
      ({ speaker: actor, channel, text }, { within, fire }) => {
        for (const self of channel === 'say' ? within(actor.room, actor) : [])
          if (notices(self, actor)) fire(self, { actor, text }, actor, text);
      },
    ),
    trigger(
      'tell(actor: mud.Character, text: string)',
      { on: ['mob'], ...HEARING },
      'Someone has told or whispered something to the mob.',
      ({ speaker: actor, channel, text, listeners: [mob] }, { fire }) => {
        // What is told to a mob that someone has switched into is told to that person.
        if (mob && !mob.link && (channel === 'tell' || channel === 'whisper'))
          fire(mob, { actor, text }, actor, text);
      },
    ),
  ]),
  event('addressed', [
    hook(
      'talked_to(vnum: integer, text: string)',
      "The character has greeted a mob with `talk`, or has asked it something that no `speech` trigger answered. The task system answers with the mob's tasks.",
      ({ speaker, mob, text }, tell) => tell(speaker, mob.vnum, text),
    ),
  ]),
  event('narrated', [
    trigger(
      'act(actor: mud.Character, text: string, item: mud.Item?, victim: mud.Character?, other_item: mud.Item?)',
      { on: ANYTHING, ...HEARING, rationed: true },
      'A line such as "Nick sits down." was shown here. It fires once the command is over. Speech and emotes do not count, so players cannot fake it.',
      ({ room, audience, scene, template }, { within, fire }) => {
        const { actor, item, victim, otherItem } = scene;
        if (scene.text !== undefined && (scene.deliberate || scene.confided)) return;
        for (const self of within(room)) {
          if ((self === victim) !== (audience === 'victim') || !notices(self, actor)) continue;
          const text = renderScene(template, scene, self instanceof Mob ? self : actor);
          fire(self, { actor, text }, actor, text, item, victim, otherItem);
        }
      },
    ),
  ]),
  event('gestured', [
    trigger(
      'social(actor: mud.Character, name: string, victim: mud.Character?)',
      { on: ANYTHING, filters: ['anyone', 'name', 'aimed'], names: 'social', rationed: true },
      'Someone has used a social here, such as `bow`.',
      ({ actor, name, victim, room }, { within, fire }) => {
        for (const self of within(room)) {
          const aimed = victim ? victim === self || undefined : false;
          if (notices(self, actor)) fire(self, { actor, name, aimed }, actor, name, victim);
        }
      },
    ),
  ]),
  event(
    'commanding',
    [
      hook(
        'before_command(command: string, text: string): boolean?',
        'A command is about to run: its full name, or the word typed if there is no such command. Return false to refuse it. It is not asked about `quit`, `password`, `delete`, or the `lua` commands of immortals.',
        ({ character, command, text, found }, tell) => {
          // A faulty hook must leave a way out, and a way to mend it.
          if (command === 'quit' || (command.startsWith('lua') && isImmortal(character))) return true;
          return allowed(tell(character, command, textOf(found, text)));
        },
      ),
      trigger(
        'command(actor: mud.Character, name: string, text: string): boolean?',
        { on: ANYTHING, filters: ['name', 'words', 'phrase'] },
        "A player here, or the one who carries the object, has typed a command, known or not. Return false to stand in for it. Staff commands, `quit`, `save` and those that must be typed are not offered, and an area's script gets no text of a tell or a note.",
        ({ character: actor, command: name, text: typed, found }, { within, fire }) => {
          if (!(actor instanceof Player) || (found && !isReplaceable(found))) return true;
          const text = textOf(found, typed);
          return within(actor.room, actor).every((self) =>
            fire(self, { actor, name, text, isUnknown: !found }, actor, name, text),
          );
        },
      ),
    ],
    ({ character, found, secret }, authority) => !secret && authority.mayIntercept(character, found),
  ),
  event('commanded', [
    hook(
      'commanded(command: string, text: string)',
      'A command or a social has been allowed, and is about to run. One that takes a password has no text.',
      ({ character, command, text }, tell) => tell(character, command.name, textOf(command, text)),
    ),
  ]),
];
