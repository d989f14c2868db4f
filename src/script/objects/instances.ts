/** Instances as Lua sees them. */

import { didYouMean } from '../../text/suggest.ts';
import { type Handle, HandleType, type HostCall, type HostValue, type LuaValue } from '../../vm/index.ts';
import type { Instance } from '../../world/instance.ts';
import { liveTags } from '../../world/tags.ts';
import { Call, type Context, raise } from '../door/call.ts';
import { type ApiFunction, type Declaration, declareWith, type ParameterList } from '../door/declare.ts';
import { expecting } from '../door/expectations.ts';
import { integer, text } from '../door/parameters.ts';
import { closeCopy, resetCopy, tagCopy } from '../door/room-actions.ts';
import { handleIfAny, handleOf } from './handles.ts';
import type { Property } from './properties.ts';
import { fromTagValue, tagValue } from './tag-values.ts';

export const INSTANCE_PREFIX = 'instance:';

export const instanceOfHandle = (value: LuaValue): Instance | undefined => INSTANCES.unwrap(value);
export const instanceHandle = (instance: Instance | undefined): Handle | undefined =>
  instance && INSTANCES.wrap(instance);

class InstanceCall extends Call {
  constructor(
    lua: HostCall<Context>,
    readonly instance: Instance,
  ) {
    super(lua);
  }

  get open(): Instance {
    const { instance } = this;
    return instance.isOpen ? instance : raise(`that instance of ${instance.area.file} has closed`);
  }
}

function instanceMethod<Params extends ParameterList>(declaration: Declaration<Params, InstanceCall>) {
  const name = INSTANCE_PREFIX + declaration.name;
  return declareWith({ ...declaration, name, global: true }, (perform) => (lua, [first, ...values]) => {
    const instance = instanceOfHandle(first) ?? raise(`write ${name}(), with a colon`);
    return perform(new InstanceCall(lua, instance), values);
  });
}

export const INSTANCE_METHODS: readonly ApiFunction[] = [
  instanceMethod({
    name: 'room',
    params: { vnum: expecting(integer, { vnum: 'room' }) },
    returns: 'mud.Room',
    doc: 'Its copy of a room, which `go_to` and the like take. It is an error if its area has no such room, or if it has closed.',
    run: ({ open }, { vnum }) =>
      handleOf(open.rooms.get(vnum) ?? raise(`${open.area.file} has no room ${vnum}`)),
  }),
  instanceMethod({
    name: 'players',
    returns: 'mud.Character[]',
    doc: 'The players who are in it.',
    run: (call) => call.seen(call.instance.players).map(handleOf),
  }),
  instanceMethod({
    name: 'reset',
    doc: 'Resets it now.',
    run: (call) => resetCopy(call, call.open),
  }),
  instanceMethod({
    name: 'close',
    doc: 'Closes it now, unless it has closed. Its players go back to where they went in, and what they dropped goes to its entrance.',
    run: (call) => (call.instance.isOpen ? closeCopy(call, call.instance) : undefined),
  }),
  instanceMethod({
    name: 'tag',
    params: { name: text },
    returns: 'any',
    doc: 'A copy of what `set_tag` noted on it, or nil.',
    run({ instance, world, lua }, { name }) {
      lua.charge(instance.tags.length);
      const tag = liveTags(instance, world.clock.now()).find((each) => each.name === name);
      return tag ? fromTagValue(tag.value) : null;
    },
  }),
  instanceMethod({
    name: 'set_tag',
    params: { name: text, value: tagValue },
    doc: 'Notes a copy of any plain data on it, which lasts as long as it does. Nil removes it.',
    run: (call, { name, value }) => tagCopy(call, call.instance, name, value),
  }),
];

const fact = (type: string, doc: string, get: (instance: Instance) => HostValue): Property<Instance> => ({
  type,
  doc,
  get,
});

export const INSTANCE_PROPERTIES = new Map(
  Object.entries({
    exists: fact('boolean', 'False once it has closed.', ({ isOpen }) => isOpen),
    id: fact('integer', 'Its number for staff, which begins again at each start.', ({ id }) => id),
    area: fact('string', 'The file name of its area.', ({ area }) => area.file),
    entrance: fact('mud.Room?', 'The room from which its first player came.', ({ entrance }) =>
      handleIfAny(entrance),
    ),
  }),
);

const BOUND_METHODS = new Map(
  INSTANCE_METHODS.map(({ name, bound }) => [name.slice(INSTANCE_PREFIX.length), bound]),
);

const INSTANCES: HandleType<Instance, Context> = new HandleType('mud_instance', {
  get(instance, name, lua) {
    const property = INSTANCE_PROPERTIES.get(name);
    if (property) return property.get(instance, lua.context.services) ?? null;
    const hint = () => didYouMean(name, [...INSTANCE_PROPERTIES.keys(), ...BOUND_METHODS.keys()]);
    return BOUND_METHODS.get(name) ?? raise(`an instance has no property '${name}'.${hint()}`);
  },
  set: (_instance, name) => raise(`the property '${name}' of an instance cannot be set`),
});
