/** The if-checks of SMAUG, Merc and ROM, by name. */
import { clamp } from '../../base/clamp.ts';
import { SEXES } from '../../content/vocabulary.ts';
import { nameOf } from '../are/tables.ts';
import type { IfCheck } from './if-check.ts';
import { call, numeral, quote } from './lua-text.ts';
import { amount, text } from './variables.ts';

type Check = (question: IfCheck) => string;

const each = (names: string, check: Check) =>
  Object.fromEntries(names.split(' ').map((name) => [name, check]));

const truth =
  (template: string): Check =>
  (q) =>
    q.truth(template.replaceAll('@', q.subject));
const number =
  (template: string): Check =>
  (q) =>
    q.number(template.replaceAll('@', q.subject));
const vnum = (q: IfCheck) => amount(q.translation, q.subject);
const vnumOrName = (word: string) => numeral(word) ?? quote(word.toLowerCase());

const FLAG_SPELLINGS = new Map([
  ['infravision', 'infrared'],
  ['protect_evil', 'protect'],
  ['stay_area', 'stayarea'],
]);

function flag(q: IfCheck): string {
  const bits = numeral(q.value);
  const { affects } = q.translation.language.tables;
  const name = bits === undefined ? q.value.toLowerCase() : nameOf(Math.log2(bits), affects);
  return q.unlessNegated(call(`${q.subject}:is`, quote(FLAG_SPELLINGS.get(name) ?? name)));
}

function itemType(q: IfCheck, word: string): string {
  const index = numeral(word);
  const name =
    index === undefined ? word.toLowerCase() : nameOf(index, q.translation.language.tables.itemTypes);
  return name.replace('drinkcon', 'drink');
}

function sex(q: IfCheck): string {
  const name = SEXES[numeral(q.value) ?? -1];
  return name && ['', '==', '!='].includes(q.operator)
    ? q.word(`${q.subject}.sex`, name)
    : q.number(call('prog.sex', q.subject));
}

function position(q: IfCheck): string {
  if (numeral(q.value) === undefined) return q.word(`${q.subject}.position`);
  return q.number(call('prog.position', q.subject, quote(q.translation.language.name)));
}

const door =
  (test: string): Check =>
  (q) =>
    `${call(`${q.subject}:door`, quote(q.value.toLowerCase()))} ${test}`;
const holds =
  (where: string, key: (q: IfCheck) => string | number): Check =>
  (q) =>
    `${call('prog.count', q.subject, quote(where), key(q))} > 0`;

/** `name` is Lua for the name of a clan, or nil. With no name to compare, it asks whether there is any. */
const membership = (q: IfCheck, name: string) =>
  q.value === '' || numeral(q.value) !== undefined ? q.truth(`${name} ~= nil`) : q.words(name);
const ranking =
  (rank: string): Check =>
  (q) =>
    membership(q, call('prog.clan', q.subject, `{ rank = ${quote(rank)} }`));

/** SMAUG's counts of those in a room. `room` gives its vnum, or nothing for the program's own. */
const headcounts = (room: (q: IfCheck) => number | undefined) =>
  Object.fromEntries(
    Object.entries({ mortcount: 'mortals', mobcount: 'mobs', charcount: 'all' }).map(
      ([name, kind]): [string, Check] => [
        name,
        (q) => q.number(call('prog.headcount', 'self', quote(kind), room(q))),
      ],
    ),
  );

/** `ovnumhere`, `otypeinv` and their like. */
const OBJECT_COUNTS = Object.fromEntries(
  ['here', 'room', 'carry', 'wear', 'inv'].flatMap((where): [string, Check][] => {
    const count = (q: IfCheck, key: string | number) =>
      q.number(call('prog.count', 'self', quote(where), key));
    return [
      [`ovnum${where}`, (q) => count(q, vnum(q))],
      [`otype${where}`, (q) => count(q, `{ type = ${quote(itemType(q, q.subject))} }`)],
    ];
  }),
);

/** Those that ask about the world, or about what is near. */
export const WORLD_CHECKS = new Map<string, Check>(
  Object.entries({
    ...OBJECT_COUNTS,
    rand(q) {
      const written = clamp(vnum(q), 0, 100);
      return call('mud.chance', q.translation.language.quirks.randIsInverted ? 100 - written : written);
    },
    ...headcounts((q) => vnum(q) || undefined),
    mobinroom: (q) => q.number(call('prog.mobs_here', 'self', vnum(q))),
    mobinarea: (q) => q.number(`(${call('mud.mobinarea', vnum(q), 'self.room')} or 0)`),
    mobinworld: (q) => q.number(`(${call('mud.mobinworld', vnum(q))} or 0)`),
    objinworld: (q) => q.number(call('prog.objects_in_world', vnum(q))),
    timeskilled: (q) => q.number(call('prog.times_killed', vnum(q))),
    mortinroom: (q) => call('prog.mortal', call('self:find', quote(q.subject))),
    mortinworld: (q) => call('prog.exists', 'self', quote(`0.${q.subject}`)),
    mobhere: (q) =>
      numeral(q.subject)
        ? `${call('prog.mobs_here', 'self', vnum(q))} > 0`
        : call('self:find', quote(q.subject)),
    objhere: (q) => `${call('prog.count', 'self', '"room"', vnumOrName(q.subject))} > 0`,
    mobexists: (q) => call('prog.exists', 'self', quote(q.subject)),
    people: (q) => q.number('prog.seen(self)'),
    players: (q) => q.number('prog.seen(self, "players")'),
    mobs: (q) => q.number('prog.seen(self, "mobs")'),
    clones: (q) => q.number('prog.seen(self, "clones")'),
    order: (q) => q.number('prog.order(self)'),
    ...each('hour time', (q) => q.number('mud.game_time().hour')),
    day: (q) => q.number('mud.game_time().day'),
  } satisfies Record<string, Check>),
);

/** Those that can be asked of a character, an object or a room alike. */
export const GENERAL_CHECKS = new Map<string, Check>(
  Object.entries({
    ...each('inroom room', number('@.room')),
    vnum: number('(@.vnum or 0)'),
    // Of the program's own mob, the servers have always answered with its gold.
    number: (q) =>
      number(q.subject === 'self' && q.translation.program.owner === 'mob' ? '@.gold' : '(@.vnum or 0)')(q),
    name: (q) =>
      q.translation.language.quirks.nameIsKeyword
        ? call('prog.called', q.subject, text(q.translation, q.value))
        : q.words(call('prog.keywords', q.subject)),
    exists: truth('@.exists'),
    // SMAUG reads a `$` code here as 0, which is the program's own room.
    ...headcounts(() => undefined),
    indoors: truth('@:here():is("indoors")'),
    ...Object.fromEntries(
      ['nomagic', 'safe', 'nosummon', 'noastral', 'norecall'].map((name) => [
        name,
        truth(`@:here():is("${name}")`),
      ]),
    ),
    ispassage: door('~= nil'),
    isopen: door('== "open"'),
    islocked: door('== "locked"'),
  } satisfies Record<string, Check>),
);

export const OBJECT_CHECKS = new Map<string, Check>([
  ['objtype', (q) => q.word(`${q.subject}.type`, itemType(q, q.value))],
  ['level', number('@.level')],
  ...[0, 1, 2, 3, 4, 5].map((index): [string, Check] => [`objval${index}`, number(`@:value(${index})`)]),
]);

export const CHARACTER_CHECKS = new Map<string, Check>(
  Object.entries({
    ispc: truth('not @.npc'),
    isnpc: truth('@.npc'),
    isgood: truth('@.alignment >= 350'),
    isevil: truth('@.alignment <= -350'),
    isneutral: truth('math.abs(@.alignment) < 350'),
    isfight: truth('@.opponent'),
    isimmort: truth('@.immortal'),
    ischarmed: truth('@:is("charm")'),
    ischarm: truth('@:is("charm")'),
    isflying: truth('@:is("flying")'),
    isfloating: truth('@:is("floating")'),
    ispacifist: truth('@:is("pacifist")'),
    ismobinvis: truth('@:is("mobinvis")'),
    isfollow: truth('@:find(@.master)'),
    isactive: truth('@.position ~= "sleeping"'),
    isdelay: truth('prog.is_delayed(@)'),
    hastarget: truth('@:find(prog.target(@))'),
    istarget: truth('prog.target(self) == @'),
    ...each('cansee isvisible', truth('self:can_see(@)')),
    ...each('ispkill canpkill', truth('@.pvp')),
    ...each('isaffected affected act', flag),
    level: number('@.level'),
    ...each('goldamt money', number('@.gold')),
    ...each('hitprcnt hpcnt', number('prog.health(@)')),
    wasinroom: number('(@:came_from() or 0)'),
    waitstate: number('@:lag()'),
    weight: number('prog.load_carried(@)'),
    hps: number('@.hit'),
    mana: number('@.mana'),
    align: number('@.alignment'),
    ...Object.fromEntries(
      ['str', 'int', 'wis', 'dex', 'con', 'cha', 'lck'].map((name) => [name, number(`@.${name}`)]),
    ),
    numfighting: number('math.max(0, prog.attackers(@) - 1)'),
    grpsize: number('prog.companions(@)'),
    sex,
    ...each('position pos', position),
    class: (q) => q.word(`${q.subject}.class`),
    race: (q) => q.word(`${q.subject}.race`),
    // Asked by vnum, ROM counts what is worn too.
    carries: (q) => holds(numeral(q.value) ? 'carry' : 'inv', () => vnumOrName(q.value))(q),
    carryingvnum: (q) =>
      q.unlessNegated(`(${call('prog.count', q.subject, '"bags"', amount(q.translation, q.value))} > 0)`),
    ...each(
      'wears wearingvnum',
      holds('wear', (q) => vnumOrName(q.value)),
    ),
    wearing: holds('wear', (q) => `{ slot = ${quote(q.value.toLowerCase())} }`),
    has: holds('carry', (q) => `{ type = ${quote(itemType(q, q.value))} }`),
    uses: holds('wear', (q) => `{ type = ${quote(itemType(q, q.value))} }`),
    istagged: (q) => call(`${q.subject}:tag`, quote(q.value)),
    isflagged: (q) => call(`${q.subject}:tag`, quote(q.value.replace(/\s+/, ':'))),
    clan: (q) => membership(q, call('prog.clan', q.subject)),
    guild: (q) => membership(q, call('prog.clan', q.subject, '{ kind = "guild" }')),
    isleader: (q) => membership(q, call('prog.clan_led', q.subject)),
    isclanleader: ranking('leader'),
    isclan1: ranking('deputy'),
    isclan2: ranking('officer'),
    clantype: number('prog.clan_type(@)'),
    ...each(
      'council deity favor isdevoted ishelled ismounted isriding ' +
        'ismorphed morph isnuisance nuisance isthief isattacker iskiller drunk ispossesed multi',
      (q) => q.none(),
    ),
  } satisfies Record<string, Check>),
);
