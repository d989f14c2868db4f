/** The tables that functions take and give. A test holds these to what the functions really return. */
export interface Shape {
  name: string;
  doc: string;
  /** For each Lua type, the names of its fields, with spaces between. */
  fields: Record<string, string>;
}

const OBJECT_TEXTS = 'name short_descr description';
const OBJECT_NUMBERS = 'vnum level item_type wear_flags weight cost count';

export const SHAPES: readonly Shape[] = [
  {
    name: 'CharacterInfo',
    doc: "A player or a mob. A mob's `name` is its keywords. `class` and `race` are SMAUG's numbers, and absent where it has none.",
    fields: {
      string: 'name description',
      'string?': 'short_descr long_descr',
      integer:
        'level trust sex gold hit max_hit mana max_mana move max_move alignment position armor hitroll damroll num_fighting carry_weight carry_number wait perm_str perm_int perm_wis perm_dex perm_con perm_cha perm_lck mod_str mod_int mod_wis mod_dex mod_con mod_cha mod_lck saving_poison_death saving_wand saving_para_petri saving_breath saving_spell_staff',
      'integer?': 'class Class race exp practice wimpy defposition played logon',
      'mud.PlayerInfo?': 'pc',
    },
  },
  {
    name: 'PlayerInfo',
    doc: 'What only a player has.',
    fields: {
      string: 'title filename prompt bamfin bamfout',
      integer: 'mkills mdeaths wizinvis',
      'integer?': 'pagerlen',
    },
  },
  {
    name: 'PlayerFacts',
    doc: "A character who need not be online. `created` and `last_seen` are as `os.time` counts. Areas' scripts and builders get only `name`, `level` and `online`.",
    fields: {
      string: 'name',
      integer: 'level',
      boolean: 'online',
      'string?': 'sex class race title',
      'integer?': 'id created last_seen',
      'boolean?': 'is_immortal',
      'string[]?': 'ignoring',
    },
  },
  {
    name: 'MobInfo',
    doc: "A mob's prototype. `player_name` is its keywords. What the area leaves to follow the level is absent.",
    fields: {
      string: 'player_name short_descr long_descr description',
      'string?': 'spec_funname',
      integer:
        'vnum count killed level sex alignment gold ac hitroll immune resistant susceptible position defposition',
      'integer?': 'race Class hitnodice hitsizedice hitplus damnodice damsizedice damplus numattacks',
    },
  },
  {
    name: 'ObjectInfo',
    doc: "An object's prototype. `name` is its keywords, and `item_type` one of `itype`.",
    fields: { string: OBJECT_TEXTS, integer: OBJECT_NUMBERS, 'integer[]': 'value' },
  },
  {
    name: 'ItemInfo',
    doc: 'One object. Objects do not stack, so `count` is 1. `wear_loc` is -1 unless it is worn.',
    fields: {
      string: OBJECT_TEXTS,
      integer: `${OBJECT_NUMBERS} serial wear_loc`,
      'integer[]': 'value',
      'mud.ItemInfo[]?': 'contents',
    },
  },
  {
    name: 'RoomInfo',
    doc: 'A room. `exits` is keyed by `"n"`, `"ne"` and so on, and can be indexed by direction number too.',
    fields: {
      string: 'name description area',
      integer: 'vnum room_flags sector_type light tele_vnum tele_delay tunnel',
      'table<string|integer, mud.ExitInfo>': 'exits',
      'mud.ItemInfo[]': 'contents',
    },
  },
  {
    name: 'ExitInfo',
    doc: 'An exit. `vnum` is where it leads, `key` is -1 if there is none, and `exit_info` has the bits of `mud.room_exits`.',
    fields: {
      'string?': 'keyword description',
      integer: 'rvnum direction exit_info key',
      'integer?': 'vnum',
    },
  },
  {
    name: 'AreaInfo',
    doc: 'An area.',
    fields: {
      string: 'name filename',
      'string?': 'author resetmsg',
      number: 'reset_frequency nplayer',
      'integer?':
        'low_soft_range hi_soft_range low_r_vnum hi_r_vnum low_m_vnum hi_m_vnum low_o_vnum hi_o_vnum',
    },
  },
  {
    name: 'GameTime',
    doc: 'The time in the game. An hour passes each tick.',
    fields: { integer: 'day hour pulse', number: 'seconds', boolean: 'night', string: 'weather' },
  },
  {
    name: 'Affect',
    doc: 'A passing effect. `modifiers` and `flags` take the words that `modifiers` and `affects` do in an area.',
    fields: {
      string: 'name',
      integer: 'ticks',
      'integer?': 'level',
      'table<string, integer>?': 'modifiers',
      'string[]?': 'flags',
    },
  },
  {
    name: 'CommandOptions',
    doc: "How a command may be used. `usage` has a line for each form, `category` is its heading in `commands`, `peaceful` bars it in a fight, `private` keeps its text from areas' scripts, and with `typed_only` nobody can force or order it.",
    fields: {
      'string?': 'help usage category position',
      'integer?': 'trust',
      'boolean?': 'peaceful private typed_only',
    },
  },
  {
    name: 'ChannelOptions',
    doc: 'How a channel looks, and the least `trust` that has it. `purpose` is its line in `channels`, `verb` is as in "Ann chats", and `colour` is a code such as `&G`.',
    fields: { 'string?': 'purpose verb colour', 'integer?': 'trust' },
  },
  {
    name: 'Endpoint',
    doc: 'The queue of an endpoint. `error` says why the last try failed, if it did.',
    fields: { integer: 'waiting', boolean: 'is_full', 'string?': 'error' },
  },
  {
    name: 'Registration',
    doc: 'A listener, command, timer or job. `handle:cancel()` ends it.',
    fields: { boolean: 'active', 'fun(self: mud.Registration)': 'cancel' },
  },
];
