/** Methods for one particular item, and for coins. They work on what is in a vault too. */

import { select } from '../../../commands/names.ts';
import { results } from '../../../vm/index.ts';
import { Character } from '../../../world/character.ts';
import { type Holder, Item } from '../../../world/item.ts';
import type { Vault } from '../../../world/vault.ts';
import * as act from '../../door/actions.ts';
import { raise } from '../../door/call.ts';
import type { Parameter } from '../../door/declare.ts';
import { moveGoldTo, moveTo, obstacle } from '../../door/item-actions.ts';
import { optional, table, text } from '../../door/parameters.ts';
import { handleOf, thingOf } from '../handles.ts';
import { coins, purse, vaultOfHandle } from '../vaults.ts';
import { method, type MethodCall } from './declare.ts';
import { roomAt } from './targets.ts';

const destination: Parameter<Holder | Vault> = {
  type: 'mud.Thing|mud.Vault|integer',
  expects: () => ({ vnum: 'room' }),
  read(args) {
    const value = args.take();
    if (typeof value === 'number')
      return roomAt(args.call as MethodCall, value) ?? args.reject(`there is no room ${value}`);
    return thingOf(value) ?? vaultOfHandle(value) ?? args.expected('character, room, container or vault');
  },
};

const itself = ({ self }: MethodCall) =>
  self instanceof Item ? self : raise('only an item can be moved so');

export const itemsAndCoins = [
  method({
    name: 'move_to',
    params: { where: destination },
    doc: 'Moves this very item, with its contents, to a character, a room or its vnum, a container or a vault, silently. It heeds neither curses nor what a character can carry. If there is no room for it, that is an error, and it stays where it was.',
    needsNoRoom: true,
    run: (call, { where }) => moveTo(call, itself(call), where),
  }),
  method({
    name: 'fits',
    params: { where: destination },
    returns: 'boolean, string?',
    doc: 'Whether there is room for `move_to`, within what a character can carry, and if not, why.',
    needsNoRoom: true,
    run(call, { where }) {
      const reason = obstacle(call, itself(call), where);
      return reason === undefined ? true : results(false, reason);
    },
  }),
  method({
    name: 'destroy',
    doc: "Destroys an item with its contents, wherever it is, unless it is a player's corpse.",
    needsNoRoom: true,
    run(call) {
      const { self } = call;
      if (!(self instanceof Item)) raise('only an item can be destroyed. Use purge for a mob');
      if (!self.gone) act.destroy(call, self);
    },
  }),
  method({
    name: 'move_gold',
    params: { amount: coins, to: purse },
    doc: "Moves some of a character's coins to another character or a vault, silently. It is an error if it has too few.",
    needsNoRoom: true,
    run(call, { amount, to }) {
      const { self } = call;
      moveGoldTo(
        call,
        self instanceof Character ? self : raise('only a character or a vault has gold'),
        to,
        amount,
      );
    },
  }),
  method({
    name: 'pick',
    params: { words: text, among: optional(table) },
    returns: 'mud.Item[]',
    doc: 'The items that a player\'s words mean, such as "sword", "2.sword", "all.ring" or "all": among a list, or else among what it holds and does not wear.',
    needsNoRoom: true,
    run({ self, lua }, { words, among }) {
      const items = among?.list().map(thingOf) ?? self.items.filter(({ slot }) => !slot);
      if (!items.every((item) => item instanceof Item)) raise('a list of items expected');
      lua.charge(items.length * (10 + (words.length >> 3)));
      return select(items, words).map(handleOf);
    },
  }),
];
