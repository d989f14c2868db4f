import { characterHandle } from '../objects/properties.ts';
import { allowed, characterHook, type Hook } from '../events/declare.ts';

export const abilityHooks: Hook[] = [
  characterHook({
    name: 'before_ability',
    params: { name: 'string', victim: 'mud.Character?' },
    returns: 'boolean?',
    doc: 'The character is about to cast a spell or use a skill. Return false to refuse.',
    when: (events, fire) =>
      events.on('performing', ({ actor, name, victim }) =>
        allowed(fire(actor, name, victim && characterHandle(victim))),
      ),
  }),
  characterHook({
    name: 'practised',
    params: { name: 'string' },
    doc: 'The character has practised a skill or a spell.',
    when: (events, fire) => events.on('practised', ({ player, name }) => fire(player, name)),
  }),
  characterHook({
    name: 'gained_affect',
    params: { name: 'string' },
    doc: 'A spell or another passing effect has come upon the character.',
    when: (events, fire) =>
      events.on('affect_added', ({ character, affect }) => fire(character, affect.source)),
  }),
  characterHook({
    name: 'lost_affect',
    params: { name: 'string' },
    doc: 'Such an effect has ended.',
    when: (events, fire) =>
      events.on('affect_ended', ({ character, affect }) => fire(character, affect.source)),
  }),
];
