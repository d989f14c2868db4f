/** Calls of everything that a script can use, made from the declarations, so that a new verb is covered unasked. */
import fc from 'fast-check';
import { fullName, type Parameter } from '../../../src/script/door/declare.ts';
import { API_FUNCTIONS } from '../../../src/script/library/index.ts';
import { methodName, METHODS } from '../../../src/script/objects/members.ts';
import { PROPERTIES } from '../../../src/script/objects/properties.ts';
import type { Activity, Script } from '../../../src/script/states/script.ts';

export interface Verb {
  name: string;
  params: [name: string, parameter: Parameter][];
  /** Whether its first argument is what it is a member of. */
  isMember: boolean;
  write(args: string[]): string;
}

export const VERBS: Verb[] = [
  ...API_FUNCTIONS.map((declared) => ({
    name: fullName(declared),
    params: Object.entries(declared.params),
    isMember: false,
    write: (args: string[]) => `${fullName(declared)}(${args.join(', ')})`,
  })),
  ...METHODS.map((method) => ({
    name: method.name,
    params: Object.entries(method.params),
    isMember: true,
    write: ([self = 'nil', ...args]: string[]) => `;(${self}):${methodName(method)}(${args.join(', ')})`,
  })),
  ...Object.values(PROPERTIES)
    .flatMap((properties) => [...properties].filter(([, { set }]) => set))
    .map(([name, { type }]) => ({
      name: `self.${name} =`,
      params: [[`new_${name}`, { type: type.replace('?', ''), read() {} }]] as Verb['params'],
      isMember: true,
      write: ([self = 'nil', value = 'nil']: string[]) => `;(${self}).${name} = ${value}`,
    })),
];

/** Globals that name one of each kind of target, in the town of `SCRIPT_AREA`. */
export const FIND_TARGETS = `
  zeus, ann, rat = mud.character "Zeus", mud.character "Ann", mud.character(10, true)
  hall, gate = ann:here(), mud.character(11, true):here()
  ring, loaf = zeus:items()[1], hall:items()[1]`;

const PEOPLE = ['zeus', 'ann', 'rat'];
const SELVES = [...PEOPLE, 'hall', 'gate', 'ring', 'loaf'];
const ROOMS = ['1', '3'];

/** Arguments that would do something, by the name of the parameter or else by its type. */
const TELLING: Record<string, string[]> = {
  who: PEOPLE,
  master: ['ann', 'rat'],
  what: ['"all"', 'ring', 'loaf', 'rat'],
  where: ['ann', 'hall', 'gate', 'mud.vault "mine"'],
  to: [...PEOPLE, 'mud.vault "mine"'],
  new_damage: ['"9d9"'],
  new_modifiers: ['{ str = 1 }'],
  room: ROOMS,
  place: ROOMS,
  vnum: ['10', '20', '22', '1'],
  mob: ['10'],
  object: ['20'],
  line: ['"drop all"'],
  order: ['"drop all"'],
  spell: ['"armor"'],
  ability: ['"kick"'],
  percent: ['99'],
  name: ['"ward"'],
  flag: ['"glow"', '"aggressive"'],
  affect: ['{ name = "nap", ticks = 5 }'],
  exit: ['"north"'],
  direction: ['"north"', '"west"'],
  state: ['"open"'],
  letters: ['"s"'],
  trigger: ['"enter"'],
  event: ['"poke.me"'],
  filter: ['{}'],
  key: ['"treasury"'],
  count: ['4'],
  triggers: ['4'],
  experience: ['500'],
  integer: ['7'],
  number: ['7'],
  string: ['"words"'],
  any: ['7'],
  boolean: ['true'],
  function: ['function(self) if self then self:junk "all" end end'],
};

export function tellingCalls({ params, isMember, write }: Verb): string[] {
  const choices = params.map(([name, { type, optional }]) => {
    const known = TELLING[name] ?? TELLING[type] ?? [];
    return known.length === 0 || (optional && name === 'noun') ? [...known, 'nil'] : known;
  });
  const lists = (isMember ? [SELVES, ...choices] : choices).reduce<string[][]>(
    (sofar, values) => sofar.flatMap((list) => values.map((value) => [...list, value])),
    [[]],
  );
  return lists.map(write);
}

const WILD = [
  ...'nil true false 0 1 2 3 4 10 11 20 21 22 23 -1 2.5 1e9 2^53 1e300 0/0 1/0 {} print me gone timer cyclic'.split(
    ' ',
  ),
  ...SELVES,
  ...'self|all|Ann|n|cl|10|finger|armor|glow|open|a.b|looking|test.yaml|1d6|say &|quit|../..|__proto__|constructor|'
    .split('|')
    .map((text) => `"${text}"`),
  String.raw`"\0\255\n"`,
  '("9"):rep(50000)',
  'coroutine.create(print)',
  'function() mud.sleep(0) end',
  '{ 20, { bag = 21, 20 } }',
  '{ wield = 22, [1] = {}, [true] = 2 }',
  '{ name = "x", ticks = 1, modifiers = { max_hit = -1000000 } }',
];

export function wildCalls({ isMember, write }: Verb, seed: number, numRuns: number): string[] {
  const args = fc.array(fc.constantFrom(...WILD), { maxLength: 5 });
  const lists = fc.sample(fc.tuple(fc.constantFrom(...SELVES, 'gone'), args), { seed, numRuns });
  return lists.map(([self, rest]) => write(isMember ? [self, ...rest] : rest));
}

/** Runs code as its own step, and gives the error that it ended in, if any. */
export function run(script: Script, code: string, activity: Partial<Activity> = {}): string | undefined {
  const routine = activity.routine ?? script.main.routine('test');
  routine.strikes = [];
  script.runner.beginStep();
  const outcome = script.attempt({ routine, character: script.player, ...activity }, () =>
    script.state.run(code),
  );
  return outcome?.ok === false ? outcome.failure.message : undefined;
}
