/** `mud.on_mob`, `mud.on_object` and `mud.on_room`. */
import type { RecordKind } from '../../content/areas/schema.ts';
import type { ApiChoice } from '../../lint/api.ts';
import { didYouMean } from '../../text/suggest.ts';
import { LuaTable } from '../../vm/index.ts';
import type { Area } from '../../world/area.ts';
import type { World } from '../../world/world.ts';
import * as act from '../door/actions.ts';
import { type Call, raise } from '../door/call.ts';
import { type ApiFunction, declare, type Parameter } from '../door/declare.ts';
import { expectationOf, expecting } from '../door/expectations.ts';
import { callback, integer, refine, text } from '../door/parameters.ts';
import { handlerType, SELF_TYPES, type Trigger } from '../events/declare.ts';
import { type Filter, filterSchema } from '../events/filters.ts';
import { TRIGGERS } from '../events/index.ts';
import { REGISTRATIONS } from '../objects/handles.ts';
import { Registration } from '../states/owner.ts';

const MOST_TRIGGERS = 20_000;

export const filtersOf = ({ filters = [] }: Trigger): string[] => [...filters, 'chance', 'hour'];

function records(world: World, kind: RecordKind): ReadonlyMap<number, { area?: Area }> {
  return { mob: world.mobPrototypes, object: world.objectPrototypes, room: world.rooms }[kind];
}

const filterTable: Parameter<Record<string, unknown>> = {
  type: 'mud.Filter',
  optional: true,
  expects: () => ({ place: 'may be skipped' }),
  read(args) {
    const value = args.peek();
    if (!(value instanceof LuaTable)) return {};
    args.take();
    return Object.fromEntries(value.toData());
  },
};

function checkFilter(trigger: Trigger, given: Record<string, unknown>): Filter {
  const known = filtersOf(trigger);
  const stray = Object.keys(given).find((name) => !known.includes(name));
  if (stray) raise(`'${trigger.name}' has no filter '${stray}'; it takes ${known.join(', ')}`);
  const { data, error } = filterSchema.safeParse(given);
  if (!data) raise(`bad filter '${error.issues[0]?.path.join('.')}' (${error.issues[0]?.message})`);
  return known.includes('anyone') ? { anyone: false, ...data } : data;
}

/** The area that has the record. One that no area has belongs to none. */
function areaOfRecord({ script: { subject }, world }: Call, kind: RecordKind, vnum: number): Area {
  if (subject.player) raise(`mud.on_${kind} is for the script of an area, or the MUD-wide one`);
  const record = records(world, kind).get(vnum);
  if (!record && !subject.area?.data.partial) raise(`there is no ${kind} ${vnum}`);
  return record?.area ?? world.nowhere.area;
}

/** What naming a trigger means for the filter and the function that follow it. */
function choicesAmong(triggers: Trigger[], kind: RecordKind): Record<string, ApiChoice> {
  const filters = Object.entries(expectationOf(filterSchema).fields ?? {});
  const choiceOf = (trigger: Trigger): ApiChoice => {
    const fields = Object.fromEntries(filters.filter(([name]) => filtersOf(trigger).includes(name)));
    if (trigger.names) fields.name = { ...fields.name, name: trigger.names, isList: true, isLookup: true };
    return {
      signature: `function(${['self', ...Object.keys(trigger.params)].join(', ')})`,
      doc: trigger.doc,
      params: {
        filter: { fields, noun: 'filter' },
        callback: { type: handlerType(trigger, { self: SELF_TYPES[kind] }) },
      },
    };
  };
  return Object.fromEntries(triggers.map((trigger) => [trigger.name, choiceOf(trigger)]));
}

function registrar(kind: RecordKind): ApiFunction {
  const own = TRIGGERS.filter(({ on }) => on.includes(kind));
  const names = own.map(({ name }) => name);
  const trigger = refine({ ...text, type: names.map((name) => `"${name}"`).join('|') }, (name) => {
    const hint = () => didYouMean(name, names) || ` It has ${names.join(', ')}.`;
    return own.find((each) => each.name === name) ?? raise(`a ${kind} has no trigger '${name}'.${hint()}`);
  });
  return declare({
    name: `on_${kind}`,
    params: {
      vnum: expecting(integer, { vnum: kind }),
      trigger: expecting(trigger, () => ({ choices: choicesAmong(own, kind), noun: `${kind} trigger` })),
      filter: filterTable,
      callback,
    },
    states: ['area', 'mud'],
    returns: 'mud.Registration',
    doc: `Gives a trigger to ${kind === 'room' ? 'a room' : `every ${kind} of a vnum`}. The function runs as a coroutine. If it returns true or false, later ones of the same trigger are skipped.`,
    run(call, { vnum, trigger, filter, callback }) {
      const { owner, lua } = call;
      if (owner.triggers >= MOST_TRIGGERS) lua.stop(`more than ${MOST_TRIGGERS} triggers`);
      const area = areaOfRecord(call, kind, vnum);
      const routine = owner.routine(`${trigger.name} of ${kind} ${vnum}`, callback);
      const remove = act.addTrigger(call, area, {
        trigger,
        kind,
        vnum,
        routine,
        callback,
        filter: checkFilter(trigger, filter),
      });
      owner.triggers++;
      return REGISTRATIONS.wrap(new Registration(owner, () => (owner.triggers--, remove?.()), callback));
    },
  });
}

export const registrars = (['mob', 'object', 'room'] as const).map(registrar);
