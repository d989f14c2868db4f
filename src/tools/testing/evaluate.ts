import type { Script } from '../../script/states/script.ts';
import { type LuaData, LuaTable, type LuaValue, type Outcome, typeName } from '../../vm/index.ts';
import { fail } from './verdict.ts';

function copyOut(value: LuaValue): LuaData | undefined {
  if (value instanceof LuaTable) return value.toData();
  return typeof value === 'object'
    ? fail(`Only plain data can leave a state, not a ${typeName(value)}.`)
    : value;
}

/** Runs an expression or statements in one of the game's states, and copies out the results. */
export function evaluate(script: Script, code: string): (LuaData | undefined)[] {
  const expression = `return ${code}`;
  const isExpression = !script.host.runtime.syntaxError({ name: 'code', content: Buffer.from(expression) });
  let outcome: Outcome | undefined;
  script.enter({ routine: script.main.routine('test'), character: script.player }, () => {
    outcome = script.state.run(isExpression ? expression : code, 'code', { loadOrSave: true });
    return undefined;
  });
  if (outcome?.ok === false) fail(outcome.failure.message);
  return outcome?.values.map(copyOut) ?? [];
}
