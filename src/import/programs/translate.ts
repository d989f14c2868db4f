/** Mud programs, as the Lua of an area's script. */
import { appendTo } from '../../base/grouping.ts';
import type { Problem } from '../../base/problem.ts';
import { LineError } from '../../base/text-file.ts';
import type { AreaData } from '../../content/areas/schema.ts';
import { LEFT_OUT, type Need, PREAMBLE, type ProgramNeeds } from '../../content/areas/translated-script.ts';
import { stripMarkup } from '../../text/markup.ts';
import { translateBody } from './blocks.ts';
import { callWithBlock, comment, quote } from './lua-text.ts';
import { type MudProgram, type Role, ROUTINE, Translation } from './translation.ts';
import { bind, type Binding } from './triggers.ts';

export interface TranslatedPrograms {
  script: string;
  needs: ProgramNeeds[];
  problems: Problem[];
}

const LOCALS: [Role, string][] = [
  ['actor', 'local actor -- This trigger has none.'],
  ['victim', 'local victim -- This trigger has none.'],
  ['item', 'local item -- This trigger has none.'],
  ['other_item', 'local other_item -- This trigger has none.'],
  ['someone', 'local someone = self:random_player()'],
];

/** A lacking feature leaves no call behind, so a comment says it. A builder who mends the program removes that. */
function lackComments(needs: readonly Need[]): string[] {
  const features = new Set(needs.filter(({ kind }) => kind === 'feature').map(({ name }) => name));
  return Array.from(features, (name) => comment(`Needs ${name}.`));
}

function heading({ owner, vnum, trigger, file, line }: MudProgram, data: AreaData): string {
  const name = owner === 'room' ? data.rooms[vnum]?.name : data[`${owner}s`][vnum]?.short;
  return comment(`${stripMarkup(name ?? `${owner} ${vnum}`)}: ${trigger} (${file}:${line})`);
}

function leftOut({ argument, body }: MudProgram, reason: string): string[] {
  return [
    `${LEFT_OUT}${comment(reason).slice(2)}`,
    ...[`> ${argument}`, ...body.trimEnd().split('\n')].map((line) => comment(`  ${line}`)),
  ];
}

function filterTable({ filter }: Binding): string[] {
  const fields = Object.entries(filter)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name} = ${typeof value === 'string' ? quote(value) : value}`);
  return fields.length > 0 ? [`{ ${fields.join(', ')} }`] : [];
}

/** The function that is given the program, and the arguments that come before it. */
function registrar(
  { owner, vnum, argument }: MudProgram,
  binding: Binding,
): [string, ...(string | number)[]] {
  if (binding.trigger === ROUTINE) return ['prog.routine', Number(argument)];
  if (binding.trigger === 'delay') return ['prog.on_delay', vnum];
  return [`mud.on_${owner}`, vnum, quote(binding.trigger), ...filterTable(binding)];
}

/** Several programs may call one routine, which is written once. */
function withoutRepeatedRoutines(programs: readonly MudProgram[]): MudProgram[] {
  const seen = new Set<string>();
  return programs.filter(
    ({ trigger, argument }) => trigger !== ROUTINE || (!seen.has(argument) && seen.add(argument)),
  );
}

/** `siblings` are the programs of the same owner, in order. */
function registration(translation: Translation, binding: Binding, siblings: MudProgram[]): string[] {
  const { program } = translation;
  const { owner, trigger } = program;
  const hasRival = siblings.slice(siblings.indexOf(program) + 1).some((other) => other.trigger === trigger);
  const exit = binding.refuses ? 'return false' : binding.exclusive && hasRival ? 'return true' : 'return';
  const diesAlone = owner === 'mob' && trigger === 'death';
  const certain = [
    'self',
    ...(binding.params.includes('actor') && !diesAlone && trigger !== ROUTINE ? ['actor'] : []),
    ...(trigger === 'give' ? ['item'] : []),
  ];

  const body = translateBody(translation, { exit, certain, paced: trigger === 'script' });
  if (exit !== 'return' && body.at(-1) !== exit) body.push(exit);
  // A mob with both kinds of greeting keeps this one for those whom it cannot see.
  if (
    binding.filter.unseen &&
    binding.trigger === 'greet' &&
    siblings.some((other) => other.trigger === 'greet')
  )
    body.unshift(`if self:can_see(${translation.role('actor')}) then return end`);

  if (translation.roles.has('target'))
    body.unshift(`local target = prog.target(self, ${translation.role('actor')})`);

  const used = new Set<string>(translation.roles);
  const params = binding.params.slice(0, binding.params.findLastIndex((name) => used.has(name)) + 1);
  const locals = LOCALS.filter(([role]) => used.has(role) && !params.includes(role)).map(([, line]) => line);
  const [callee, ...args] = registrar(program, binding);
  return callWithBlock(callee, args, ['self', ...params].join(', '), [...locals, ...body]);
}

/** The programs of each owner, in the order in which they are tried. */
function byOwner(programs: readonly MudProgram[]): MudProgram[][] {
  const groups = new Map<string, MudProgram[]>();
  for (const program of programs) {
    const key = `${program.owner} ${program.vnum}`;
    appendTo(groups, key, program);
  }
  const price = ({ trigger, language, argument }: MudProgram) =>
    (trigger === 'bribe' && language.quirks.dearestBribe && Number(argument)) || 0;
  return Array.from(groups.values(), (group) => group.sort((a, b) => price(b) - price(a)));
}

/** A program that cannot be read is reported, and kept in the script as a comment. */
export function translatePrograms(programs: readonly MudProgram[], data: AreaData): TranslatedPrograms {
  const needs: ProgramNeeds[] = [];
  const problems: Problem[] = [];

  function translate(program: MudProgram, siblings: MudProgram[]): string[] {
    const { owner, vnum, trigger, file } = program;
    const title = `the ${trigger} program of ${owner} ${vnum}`;
    const translation = new Translation(program);
    try {
      const binding = bind(translation);
      if (!binding) translation.need('feature', `the trigger ${trigger}`);
      const lua = binding
        ? registration(translation, binding, siblings)
        : leftOut(program, 'this game has no such trigger');
      needs.push({ title, file, needs: translation.needs });
      for (const { line, message } of translation.slips)
        problems.push({ severity: 'warning', file, line, message: `in ${title}, ${message}` });
      return [...lackComments(translation.needs), ...lua];
    } catch (error) {
      if (!(error instanceof LineError)) throw error;
      problems.push({
        severity: 'error',
        file,
        line: error.line,
        message: `${title} is left out: ${error.message}`,
      });
      return leftOut(program, error.message);
    }
  }

  const pieces = byOwner(withoutRepeatedRoutines(programs)).flatMap((siblings) =>
    siblings.map((program) => [heading(program, data), ...translate(program, siblings)].join('\n')),
  );
  return {
    script: `${[`${PREAMBLE}\nlocal prog = require "prog"`, ...pieces].join('\n\n')}\n`,
    needs,
    problems,
  };
}
