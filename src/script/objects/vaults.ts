/** Vaults as Lua sees them. */

import { VAULT_CAPACITY } from '../../rules/items/transfers.ts';
import { didYouMean } from '../../text/suggest.ts';
import { type Handle, HandleType, type HostCall, type HostValue, type LuaValue } from '../../vm/index.ts';
import type { Character } from '../../world/character.ts';
import { withContents } from '../../world/item.ts';
import type { Vault } from '../../world/vault.ts';
import { vaultObjection } from '../door/authority.ts';
import { Call, type Context, raise } from '../door/call.ts';
import {
  type ApiFunction,
  type Declaration,
  declareWith,
  type Parameter,
  type ParameterList,
} from '../door/declare.ts';
import { clearVault, moveGoldTo } from '../door/item-actions.ts';
import { flag, number, refine } from '../door/parameters.ts';
import { characterOf, handleOf } from './handles.ts';
import type { Property } from './properties.ts';

const WORK_PER_ITEM = 20;

export const VAULT_PREFIX = 'vault:';

export const vaultOfHandle = (value: LuaValue): Vault | undefined => VAULTS.unwrap(value);
export const vaultHandle = (vault: Vault): Handle => VAULTS.wrap(vault);

export const purse: Parameter<Character | Vault> = {
  type: 'mud.Character|mud.Vault',
  read(args) {
    const value = args.take();
    return characterOf(value) ?? vaultOfHandle(value) ?? args.expected('character or vault');
  },
};

export const coins = refine(number, (amount, args) =>
  Number.isInteger(amount) && amount >= 0 ? amount : args.reject('a whole number of coins expected'),
);

class VaultCall extends Call {
  constructor(
    lua: HostCall<Context>,
    readonly vault: Vault,
  ) {
    super(lua);
    // A builder's console can be handed one by a function of the operator's.
    const objection = vaultObjection(this.authority, vault);
    if (objection) raise(objection);
  }
}

function vaultMethod<Params extends ParameterList>(declaration: Declaration<Params, VaultCall>): ApiFunction {
  const name = VAULT_PREFIX + declaration.name;
  return declareWith({ ...declaration, name, global: true }, (perform) => (lua, [first, ...values]) => {
    const vault = vaultOfHandle(first) ?? raise(`write ${name}(), with a colon`);
    return perform(new VaultCall(lua, vault), values);
  });
}

export const VAULT_METHODS: readonly ApiFunction[] = [
  vaultMethod({
    name: 'items',
    params: { in_bags: flag },
    returns: 'mud.Item[]',
    doc: 'What it holds, in the order in which that came.',
    run({ vault, lua }, { in_bags }) {
      const items = in_bags ? withContents(vault.items) : vault.items;
      lua.charge(items.length * WORK_PER_ITEM);
      return items.map(handleOf);
    },
  }),
  vaultMethod({
    name: 'move_gold',
    params: { amount: coins, to: purse },
    doc: 'Moves some of its coins to a character or another vault. It is an error if it has too few.',
    run: (call, { amount, to }) => moveGoldTo(call, call.vault, to, amount),
  }),
  vaultMethod({
    name: 'clear',
    doc: 'Destroys its items and coins. Nothing is kept of an empty vault, so this deletes it.',
    run: (call) => clearVault(call, call.vault),
  }),
];

const fact = (type: string, doc: string, get: (vault: Vault) => HostValue): Property<Vault> => ({
  type,
  doc,
  get,
});

export const VAULT_PROPERTIES = new Map(
  Object.entries({
    name: fact('string', 'As it was given to `mud.vault`.', ({ name }) => name),
    size: fact('integer', 'How many items it holds, with those in bags.', ({ size }) => size),
    capacity: fact('integer', `How many it can hold: ${VAULT_CAPACITY}.`, () => VAULT_CAPACITY),
    gold: fact('integer', 'Its coins, which come and go by `move_gold`.', ({ gold }) => gold),
  }),
);

const BOUND_METHODS = new Map(
  VAULT_METHODS.map(({ name, bound }) => [name.slice(VAULT_PREFIX.length), bound]),
);

const VAULTS: HandleType<Vault, Context> = new HandleType('mud_vault', {
  get(vault, name, lua) {
    const member = BOUND_METHODS.get(name) ?? VAULT_PROPERTIES.get(name)?.get(vault, lua.context.services);
    if (member !== undefined) return member;
    const hint = didYouMean(name, [...VAULT_PROPERTIES.keys(), ...BOUND_METHODS.keys()]);
    return raise(`a vault has no property '${name}'.${hint}`);
  },
  set: (_vault, name) => raise(`the property '${name}' of a vault cannot be set`),
});
