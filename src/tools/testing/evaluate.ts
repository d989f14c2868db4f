import { parse } from '../../lint/syntax.ts';
import type { Script } from '../../script/states/script.ts';
import { type LuaData, LuaTable, type LuaValue, typeName } from '../../vm/index.ts';
import { fail } from './results.ts';

function copyOut(value: LuaValue): LuaData | undefined {
  if (value instanceof LuaTable) return value.toData();
  return typeof value === 'object'
    ? fail(`Only plain data can leave a state, not a ${typeName(value)}.`)
    : value;
}

/** Runs an expression or statements in one of the game's states, and copies out the results. */
export function evaluate(script: Script, code: string, character = script.player): (LuaData | undefined)[] {
  const expression = `return ${code}`;
  const isExpression = 'body' in parse(expression);
  const options = { loadOrSave: true };
  script.runner.beginStep();
  const activity = { routine: script.main.routine('test'), character };
  const outcome = script.attempt(
    activity,
    () => script.state.run(isExpression ? expression : code, 'code', options),
    options,
  );
  if (outcome?.ok === false) fail(outcome.failure.message);
  return outcome?.values.map(copyOut) ?? [];
}
