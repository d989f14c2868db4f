import { LuaFunction, type LuaValue } from '../../vm/index.ts';
import type { GameEvents } from '../../world/events.ts';
import type { World } from '../../world/world.ts';
import type { Authority } from '../door/authority.ts';
import { handleOf } from '../objects/handles.ts';
import type { ImprovisedVnums } from '../objects/improvised-vnums.ts';
import type { Routine } from '../states/owner.ts';
import type { Reports } from '../states/reports.ts';
import type { Script } from '../states/script.ts';
import type { States } from '../states/states.ts';
import { allowed, type Argument, type Hook, type ScriptEvent, type Tell, toArgument } from './declare.ts';
import { EVENTS } from './index.ts';
import type { Triggers } from './triggers.ts';

const NO_RESULTS: readonly LuaValue[] = [];

type Payload = GameEvents[keyof GameEvents];

interface Receivers {
  states: States;
  triggers: Triggers;
  vnums: ImprovisedVnums;
  reports: Reports;
}

/** Carries each event of the game to the hooks and triggers that its declaration names, and that may know of it. */
export function dispatchEvents({ events }: World, receivers: Receivers): void {
  const { states, triggers, vnums } = receivers;
  /** The event that is being delivered. */
  let current: ScriptEvent | undefined;
  let currentPayload: Payload | undefined;
  const reaches = (authority: Authority) => current?.reaches?.(currentPayload as Payload, authority) ?? true;

  function subscribe(event: ScriptEvent, react: (payload: Payload) => unknown): void {
    events.on(event.name, (payload) => {
      const outer = current;
      const outerPayload = currentPayload;
      current = event;
      currentPayload = payload;
      try {
        return react(payload);
      } finally {
        current = outer;
        currentPayload = outerPayload;
      }
    });
  }

  /** For a mob, or a state that does not use the hook, telling costs a few lookups. */
  function teller({ name, kind, returns, atOnce, isQuestion, isChain, answer }: Hook): Tell {
    const accept =
      answer && ((result: LuaValue, routine: Routine) => vet(answer, result, routine, receivers));
    const options = { canWait: !returns && !atOnce, isChain, accept };
    const deliver = (script: Script, args: Argument[]) => {
      const values = args.map((value) => toArgument(value, script.main.authority));
      const fire = () => script.fire(name, values, options).results;
      return isQuestion ? script.runner.asking(name, fire) : fire();
    };
    const tellState = (script: Script, args: Argument[]) =>
      script.hears(name) && reaches(script.main.authority) ? deliver(script, args) : NO_RESULTS;
    return (character, ...args) => {
      const script = kind === 'mud' ? states.mud : character && states.of(character);
      if (!script) return NO_RESULTS;
      const results = tellState(script, args);
      return script.console ? [...results, ...tellState(script.console, args)] : results;
    };
  }

  const reactions = EVENTS.flatMap((event) => event.reactions.map((reaction) => ({ event, reaction })));
  for (const { event, reaction } of reactions) {
    if (!('hook' in reaction)) continue;
    const tell = teller(reaction.hook);
    subscribe(event, (payload) => reaction.react(payload, tell, vnums));
  }
  // An event costs nothing until a script first uses a trigger of it.
  triggers.onFirstUse = (name) => {
    for (const { event, reaction } of reactions) {
      if (!('trigger' in reaction) || reaction.trigger.name !== name) continue;
      const audience = triggers.audienceOf(reaction.trigger, reaches);
      subscribe(event, (payload) => reaction.react(payload, audience, vnums));
    }
  };
  events.on('invoking', (request) => runAbility(request, receivers));
}

function vet(
  { expected, read }: NonNullable<Hook['answer']>,
  result: LuaValue,
  routine: Routine,
  { reports }: Receivers,
): LuaValue {
  const value = read(result);
  if (value === undefined) reports.badResult(routine, result, expected);
  return value;
}

/** The `lua` effects of spells and skills live in the MUD-wide state, so that mobs and potions have them too. */
function runAbility(
  { lua, actor, victim, item, name, level, text }: GameEvents['invoking'],
  { states, vnums, reports }: Receivers,
): boolean {
  const script = states.mud;
  const working = {
    name,
    level,
    text,
    caster: handleOf(actor),
    victim: handleOf(victim),
    item: item && vnums.of(item),
  };
  if (script?.hears(lua)) return allowed(script.fire(lua, [working], { character: actor }).results);
  for (const owner of script?.owners.values() ?? []) {
    const callback = owner.globals?.get(lua);
    if (!(callback instanceof LuaFunction)) continue;
    const activity = { routine: owner.routine(lua, callback), character: actor };
    const outcome = owner.script.enter(activity, () => owner.script.state.call(callback, [working]));
    return !outcome?.ok || outcome.values[0] !== false;
  }
  const complaint = `"${name}" calls for the function ${lua}, which lua/startup_mud.lua does not define, nor any plug-in's mud.lua.`;
  reports.complain('the MUD', complaint);
  return false;
}
