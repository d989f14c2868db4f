/** The hooks by which scripts change the rules. Each is asked in the states of those concerned, then in the MUD's. */
import type { LuaValue } from '../../vm/index.ts';
import type { GameEvents } from '../../world/events.ts';
import type { Authority } from '../door/authority.ts';
import { allowed, type Argument, event, hook, type HookOptions, mudHook, trigger } from './declare.ts';

const LARGEST_AMOUNT = 1_000_000_000;

/** No command lets a builder set prices, or set players against each other. */
const operatorOnly = (_payload: unknown, { isFull }: Authority) => isFull;

/** Each function is given what the last made of the amount. */
function adjusting(least: number, expected: string): HookOptions {
  const read = (result: LuaValue) =>
    typeof result === 'number' && result >= least && result <= LARGEST_AMOUNT
      ? Math.max(0, Math.round(result))
      : undefined;
  return { isChain: true, answer: { expected, read } };
}

/** Armour that takes 5 off a blow of 3 is no mistake. A price below nothing is. */
const DAMAGE = adjusting(-LARGEST_AMOUNT, `a number up to ${LARGEST_AMOUNT}`);
const PRICE = { ...adjusting(0, `a number from 0 to ${LARGEST_AMOUNT}`), isQuestion: true };
const VERDICT: HookOptions = {
  isQuestion: true,
  answer: {
    expected: 'true, false or a reason',
    read: (result) =>
      typeof result === 'boolean' ? result : typeof result === 'string' ? result || false : undefined,
  },
};
const TAG: HookOptions = {
  isQuestion: true,
  answer: {
    expected: 'a string',
    read: (result) => (typeof result === 'string' || result === false ? result : undefined),
  },
};

type Ask = (...args: Argument[]) => readonly LuaValue[];

const lastAmount = (results: readonly LuaValue[], usual: number) =>
  results.findLast((result) => typeof result === 'number') ?? usual;

/** The first refusal stands, whoever else allows it. */
function rule(question: GameEvents['challenging'], ask: Ask): void {
  for (const result of ask(question.attacker, question.victim)) {
    if ((question.verdict ?? true) === true && typeof result !== 'object' && typeof result !== 'number')
      question.verdict = result;
  }
}

function addTags({ tags }: GameEvents['listing'], results: readonly LuaValue[]): void {
  for (const tag of results) if (typeof tag === 'string' && tag !== '') tags.push(tag);
}

function adjustPrice(deal: GameEvents['pricing'], ask: Ask): void {
  const { price, trade, customer, ware, keeper } = deal;
  deal.price = lastAmount(ask(price, trade, customer, ware, keeper), price);
}

const PVP_HOOK = 'allow_pvp(attacker: mud.Character, victim: mud.Character): (boolean|string)?';
const PRICE_HOOK =
  'adjust_price(price: integer, trade: string, customer: mud.Character, ware: mud.Item|mud.Character|string, keeper: mud.Character?): number?';

export const rulingEvents = [
  event('perishing', [
    hook(
      'before_death(killer: mud.Character?): boolean?',
      'The character is about to die, in whatever way. Return false to spare it, with at least 1 hit point. A fight goes on unless you end it.',
      ({ victim, killer }, tell) => allowed(tell(victim, killer)),
    ),
    mudHook(
      'before_death(victim: mud.Character, killer: mud.Character?): boolean?',
      'A player or a mob is about to die, and its own hook has not spared it. Return false to do so.',
      ({ victim, killer }, tell) => victim.gone || allowed(tell(victim, killer)),
    ),
    trigger(
      'before_death(actor: mud.Character?): boolean?',
      { on: ['mob', 'room'] },
      'The mob is about to die, and `actor` is its killer, if any. In a room, `actor` is whoever is about to die there. Return false to spare them.',
      ({ victim, killer }, { fire }) =>
        fire(victim, { actor: killer }, killer) &&
        (victim.gone || fire(victim.room, { actor: victim }, victim)),
    ),
  ]),
  event(
    'harming',
    [
      hook(
        'adjust_damage_dealt(amount: integer, victim: mud.Character, noun: string?, kind: string?): number?',
        'The character is about to wound someone. Return another amount to change it.',
        (wound, tell) => {
          const { amount, attacker, victim, noun, kind } = wound;
          wound.amount = lastAmount(tell(attacker, amount, victim, noun, kind), amount);
        },
        DAMAGE,
      ),
      hook(
        'adjust_damage_taken(amount: integer, attacker: mud.Character?, noun: string?, kind: string?): number?',
        'The character is about to be wounded. Return another amount to change it.',
        (wound, tell) => {
          const { amount, attacker, victim, noun, kind } = wound;
          if (!attacker?.gone) wound.amount = lastAmount(tell(victim, amount, attacker, noun, kind), amount);
        },
        DAMAGE,
      ),
      mudHook(
        'adjust_damage(amount: integer, victim: mud.Character, attacker: mud.Character?, noun: string?, kind: string?): number?',
        'A player or a mob is about to be wounded, after wards and resistances. `noun` is such as `"slash"` or `"drowning"`, and `kind` such as `"fire"`. Return another amount to change it.',
        (wound, tell) => {
          const { amount, attacker, victim, noun, kind } = wound;
          if (victim.gone || attacker?.gone) return;
          wound.amount = lastAmount(tell(amount, victim, attacker, noun, kind), amount);
        },
        DAMAGE,
      ),
    ],
    operatorOnly,
  ),
  event(
    'challenging',
    [
      hook(
        PVP_HOOK,
        'As the MUD-wide hook, when the character is either of the two.',
        (question, tell) => {
          for (const player of [question.attacker, question.victim])
            rule(question, (...args) => tell(player, ...args));
        },
        VERDICT,
      ),
      mudHook(
        PVP_HOOK,
        'May one player, or their pet, attack or rob another, or their pet? Return true to allow it, false or a reason to forbid it, or nothing to leave it to `config pvp`. It cannot change the game.',
        rule,
        VERDICT,
      ),
    ],
    operatorOnly,
  ),
  event(
    'pricing',
    [
      hook(
        PRICE_HOOK,
        'As the MUD-wide hook, when the character is the customer.',
        (deal, tell) => adjustPrice(deal, (...args) => tell(deal.customer, ...args)),
        PRICE,
      ),
      mudHook(
        PRICE_HOOK,
        'A price is being quoted or paid. `trade` is `"buy"`, `"sell"`, `"repair"`, `"pet"` or `"heal"`, and `ware` an item, a pet or the name of a spell. Return another price to change it. It cannot change the game.',
        adjustPrice,
        PRICE,
      ),
    ],
    operatorOnly,
  ),
  event(
    'listing',
    [
      hook(
        'who_tag(viewer: mud.Character): string?',
        'As the MUD-wide hook, when the character is the one listed.',
        (line, tell) => addTags(line, tell(line.player, line.viewer)),
        TAG,
      ),
      mudHook(
        'who_tag(player: mud.Character, viewer: mud.Character): string?',
        'A player is being listed by `who` or `whois`. Return some markup to add after their title. It cannot change the game.',
        (line, tell) => addTags(line, tell(line.player, line.viewer)),
        TAG,
      ),
    ],
    operatorOnly,
  ),
];
