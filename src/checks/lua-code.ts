/** Syntax errors, and names that a script has got wrong. */
import type { Problem } from '../base/problem.ts';
import { entryOf } from '../lint/api.ts';
import { checkChoice } from '../lint/arguments.ts';
import { lint } from '../lint/index.ts';
import type { Reading } from '../lint/reading.ts';
import { entriesOf, type TextProblem } from '../lint/syntax.ts';
import { Compiler } from '../vm/index.ts';
import type { ReadScript } from './readings.ts';
import { type GameScript, problemIn } from './scripts.ts';

/** The game's own compiler has the last word, and knows more kinds of error than the parser. */
function syntaxErrors({ file, firstLine, content }: GameScript, compiler: Compiler): Problem[] {
  const error = compiler.compile({ name: 'script', content });
  if (typeof error !== 'string') return [];
  const [, line = 1, message = error] = /^script:(\d+): (.*)$/s.exec(error) ?? [];
  return [{ severity: 'error', file, line: firstLine + Number(line) - 1, message }];
}

/** The keys of `hooks = { … }` in a kind of objective are given to `mud.on`. */
function checkHooksOfKind(reading: Reading): TextProblem[] {
  const [expects = {}] = entryOf(reading.setting.api.functions, 'mud.on')?.params ?? [];
  return reading.tree.nodes.flatMap((node) => {
    if (node.type !== 'TableKeyString' || node.key.name !== 'hooks') return [];
    const entries = node.value.type === 'TableConstructorExpression' ? entriesOf(node.value) : [];
    return entries.flatMap(({ key, name }) => (key && name ? checkChoice(reading, key, name, expects) : []));
  });
}

export function checkLuaCode(scripts: Omit<ReadScript, 'homes' | 'setting'>[]): Problem[] {
  const compiler = new Compiler();
  return scripts.flatMap((script) => {
    const { reading, role } = script;
    const findings = reading
      ? [...lint(reading), ...(role === 'objective' ? checkHooksOfKind(reading) : [])]
      : [];
    return [...syntaxErrors(script, compiler), ...findings.map((finding) => problemIn(script, finding))];
  });
}
