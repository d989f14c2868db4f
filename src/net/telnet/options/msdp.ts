import { subnegotiation } from '../codes.ts';
import type { Peer, TelnetOption } from '../option.ts';

const [VAR, VAL, TABLE_OPEN, TABLE_CLOSE, ARRAY_OPEN, ARRAY_CLOSE] = [
  '\x01',
  '\x02',
  '\x03',
  '\x04',
  '\x05',
  '\x06',
];

type Fields = Record<string, unknown>;

/** Each variable is a field of a GMCP package, or is made from its fields. */
const SOURCES = new Map<string, Record<string, string | ((fields: Fields) => unknown)>>([
  [
    'Char.Vitals',
    {
      HEALTH: 'hp',
      HEALTH_MAX: 'maxhp',
      MANA: 'mp',
      MANA_MAX: 'maxmp',
      MOVEMENT: 'mv',
      MOVEMENT_MAX: 'maxmv',
      EXPERIENCE: 'xp',
      EXPERIENCE_MAX: 'maxxp',
      OPPONENT_HEALTH: 'enemypct',
      OPPONENT_HEALTH_MAX: ({ enemypct }) => (enemypct === undefined ? undefined : 100),
    },
  ],
  [
    'Char.Status',
    {
      CHARACTER_NAME: 'name',
      LEVEL: 'level',
      CLASS: 'class',
      RACE: 'race',
      ALIGNMENT: 'alignment',
      MONEY: 'gold',
      OPPONENT_NAME: 'enemy',
    },
  ],
  [
    'Room.Info',
    {
      ROOM: ({ num, name, area, environment, exits }) => ({
        VNUM: num,
        NAME: name,
        AREA: area,
        TERRAIN: environment,
        EXITS: exits,
      }),
      ROOM_VNUM: 'num',
      ROOM_NAME: 'name',
      AREA_NAME: 'area',
      ROOM_TERRAIN: 'environment',
      ROOM_EXITS: 'exits',
    },
  ],
]);
const VARIABLES = [...SOURCES.values()].flatMap((fields) => Object.keys(fields));
/** More than any real request holds. It keeps a short request from drawing a huge answer. */
const MOST_ARGUMENTS = 100;

/** MUD Server Data Protocol: the older way to ask for what GMCP tells. */
export class Msdp implements TelnetOption {
  readonly code = 69;
  readonly side = 'server';
  /** Already in MSDP's form. */
  private readonly values = new Map<string, string>();
  private readonly reported = new Set<string>();

  constructor(private readonly peer: Peer) {}

  /** Takes in a GMCP message from the game. */
  update(name: string, data: unknown): void {
    const sources = SOURCES.get(name);
    if (!sources) return;
    const fields: Fields = Object(data);
    const changed: string[] = [];
    for (const [variable, source] of Object.entries(sources)) {
      const value = format(typeof source === 'string' ? fields[source] : source(fields));
      if (value !== this.values.get(variable) && this.reported.has(variable)) changed.push(variable);
      this.values.set(variable, value);
    }
    this.sendValues(changed);
  }

  receive(payload: Buffer): void {
    const text = payload.toString().replaceAll(ARRAY_OPEN, '').replaceAll(ARRAY_CLOSE, '');
    for (const request of text.toUpperCase().split(VAR, MOST_ARGUMENTS)) {
      const [command = '', ...words] = request.split(VAL, MOST_ARGUMENTS);
      this.obey(command, new Set(words));
    }
  }

  private obey(command: string, words: Set<string>): void {
    const variables = VARIABLES.filter((variable) => words.has(variable));
    switch (command) {
      case 'LIST':
        for (const [name, list] of Object.entries(this.lists())) {
          if (words.has(name)) this.peer.send(subnegotiation(this.code, VAR + name + VAL + format(list)));
        }
        return;
      case 'REPORT':
        for (const variable of variables) this.reported.add(variable);
        return this.sendValues(variables);
      case 'UNREPORT':
        for (const variable of variables) this.reported.delete(variable);
        return;
      case 'RESET':
        return this.reported.clear();
      case 'SEND':
        return this.sendValues(variables);
    }
  }

  private lists(): Record<string, string[]> {
    const lists = {
      COMMANDS: ['LIST', 'REPORT', 'RESET', 'SEND', 'UNREPORT'],
      CONFIGURABLE_VARIABLES: [],
      REPORTABLE_VARIABLES: VARIABLES,
      REPORTED_VARIABLES: [...this.reported],
      SENDABLE_VARIABLES: VARIABLES,
    };
    return { ...lists, LISTS: ['LISTS', ...Object.keys(lists)] };
  }

  private sendValues(variables: string[]): void {
    const pairs = variables.map((variable) => VAR + variable + VAL + (this.values.get(variable) ?? ''));
    if (pairs.length > 0) this.peer.send(subnegotiation(this.code, pairs.join('')));
  }
}

function format(value: unknown): string {
  if (Array.isArray(value))
    return ARRAY_OPEN + value.map((item) => VAL + format(item)).join('') + ARRAY_CLOSE;
  if (typeof value !== 'object' || value === null) return String(value ?? '').replace(/\p{Cc}/gu, '');
  const pairs = Object.entries(value).map(([key, item]) => VAR + format(key) + VAL + format(item));
  return TABLE_OPEN + pairs.join('') + TABLE_CLOSE;
}
