import { attack } from '../../rules/combat/attack.ts';
import { flee } from '../../rules/combat/flee.ts';
import { protectionOf } from '../../rules/combat/protection.ts';
import { hitPointsForLevel } from '../../rules/combat/prowess.ts';
import { assist } from '../../rules/combat/rounds.ts';
import { controllerOf } from '../../rules/groups/membership.ts';
import { refuse } from '../../rules/refusal.ts';
import { capitalise, counted, parseCount } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import { Player } from '../../world/player.ts';
import { type Command, forPlayers } from '../command.ts';
import { findFoe, requireCharacter } from '../targets.ts';

/** By how many levels the other is above. */
const VERDICTS: [atMost: number, verdict: string][] = [
  [-8, 'is beneath your notice'],
  [-3, 'should give you little trouble'],
  [1, 'would be a fair fight'],
  [4, 'would be a hard fight'],
  [8, 'would probably kill you'],
];

function sizeUp(actor: Character, other: Character): string {
  const verdict = VERDICTS.find(([atMost]) => other.level - actor.level <= atMost)?.[1];
  const tough = other.stat('max_hit') > 2 * hitPointsForLevel(other.level) || other.affectedBy('sanctuary');
  const warning = tough ? ' Beware: it would take far more killing than most of its rank.' : '';
  return `${other.name} ${verdict ?? 'would kill you in moments'}.${warning}`;
}

function startFight(actor: Character, victim: Character): void {
  if (actor.opponent) refuse('You are already fighting.');
  attack(actor, victim);
}

export const combatCommands: Command[] = [
  {
    name: 'kill',
    category: 'combat',
    usage: ['WHO'],
    help: 'Start a fight. It goes on by itself, round by round, until someone dies or flees.',
    position: 'standing',
    run({ actor, text }) {
      const victim = findFoe(actor, text || refuse('Kill whom?')) ?? refuse('They are not here.');
      if (actor instanceof Player && controllerOf(victim) instanceof Player)
        refuse(protectionOf(victim, actor) ?? 'To attack a player or a pet, type "murder".');
      startFight(actor, victim);
    },
  },
  {
    name: 'murder',
    category: 'combat',
    usage: ['WHO'],
    help: 'Attack another player. Unless this game has rules of its own, you must both have chosen "config pvp".',
    position: 'standing',
    inFull: true,
    run: ({ actor, text }) => startFight(actor, requireCharacter(actor, text, 'Murder whom?')),
  },
  {
    name: 'assist',
    category: 'combat',
    usage: ['WHO'],
    help: "Join someone's fight, on their side.",
    position: 'standing',
    peaceful: true,
    run: ({ actor, text }) => assist(actor, requireCharacter(actor, text, 'Assist whom?')),
  },
  {
    name: 'flee',
    category: 'combat',
    help: 'Try to run from a fight, by any open exit. Any other commands that are waiting their turn are dropped.',
    cutsIn: (actor) => actor.opponent !== undefined,
    position: 'standing',
    run: ({ actor }) => flee(actor),
  },
  {
    name: 'consider',
    category: 'combat',
    usage: ['WHO'],
    help: 'Judge how a fight with someone would go.',
    run({ actor, text }) {
      const other = requireCharacter(actor, text, 'Consider whom?');
      actor.send(capitalise(protectionOf(other, actor) ?? sizeUp(actor, other)));
    },
  },
  forPlayers({
    name: 'wimpy',
    category: 'combat',
    usage: ['', 'HITPOINTS'],
    help: 'Flee by yourself when this badly hurt: a fifth of your health unless you say. 0 turns it off.',
    position: 'sleeping',
    run({ actor, text }) {
      const full = actor.stat('max_hit');
      const most = Math.floor(full / 2);
      const wimpy = text === '' ? Math.floor(full / 5) : parseCount(text);
      if (wimpy === undefined || wimpy > most) refuse(`Give a number of hit points from 0 to ${most}.`);
      actor.update({ wimpy });
      actor.send(wimpy ? `You will flee at ${counted(wimpy, 'hit point')}.` : 'You will stand and fight.');
    },
  }),
];
