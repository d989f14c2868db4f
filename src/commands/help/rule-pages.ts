/** A page for each rule that a player meets. Its numbers are those that the rule itself uses. */
import type { HelpData } from '../../content/areas/schema.ts';
import { LEVEL } from '../../content/vocabulary.ts';
import { FAMILY_RULES } from '../../rules/families/index.ts';
import { LARGEST_GROUP } from '../../rules/groups/grouping.ts';
import { MOVE_COST } from '../../rules/movement/walking.ts';
import { RECOVERY } from '../../rules/regeneration.ts';
import { PRACTICES_TO_TRAIN } from '../../rules/skills/proficiency.ts';
import { ORDINARY_STATS } from '../../world/character.ts';
import type { World } from '../../world/world.ts';
import { page } from './data-pages.ts';

const SAMPLE_LEVELS = [2, 5, 10, 25, LEVEL.avatar];

const SECTOR_NAMES: Record<string, string> = { water_swim: 'shallow water', water_noswim: 'deep water' };

const FIGHTING = [
  page(
    ['combat', 'fight', 'fighting', 'damage'],
    [
      '&Yconsider&D a creature to judge it, and &Ykill&D it to begin. You then trade blows each round, and add skills and spells as you go.',
      'The number after a blow is the hit points that it took, and your prompt shows what your enemy has left.',
      '&Yflee&D tries to run, and &Ywimpy&D does so for you when you are badly hurt. A creature remembers for a while who wounded it.',
      'See also: defence, recovery, death, groups, pvp.',
    ],
  ),
  page(
    ['defence', 'defense', 'ac', 'hitroll', 'damroll', 'saves'],
    [
      `Armor makes blows miss you. It is ${ORDINARY_STATS.armor} with nothing on, and the lower the better.`,
      'Hitroll helps your blows to land, and damroll adds to their damage. Saves helps you to resist spells, and the lower the better.',
      '&Yscore&D shows yours, and &Ycompare&D judges a thing against what you use.',
    ],
  ),
  page(
    ['recovery', 'regeneration', 'healing', 'resting', 'health'],
    [
      'Out of a fight, your hit points, mana and movement come back every few seconds:',
      ...Object.entries(RECOVERY).map(([position, share]) => `  ${Math.round(share * 100)}% ${position}`),
      'Furniture quickens that, and hunger, thirst and poison slow it. A healer sells spells: type &Yheal&D.',
    ],
  ),
  page(
    ['magic', 'casting', 'potions', 'scrolls', 'wands', 'staves'],
    [
      '&Yspells&D lists those of your class. &Ycast SPELL&D costs mana, and may fail until you know it well.',
      'With no target, a harmful spell strikes your enemy and a helpful one falls on you. &Yaffected&D shows what is on you.',
      'Anyone can &Yquaff&D a potion, &Yrecite&D a scroll, or hold and &Yzap&D a wand or &Ybrandish&D a staff.',
    ],
  ),
  page(
    ['pvp', 'pk', 'pkill'],
    [
      'Players can fight each other only if both have typed &Yconfig pvp on&D, unless this game has rules of its own for it. Nobody fights in a safe room.',
    ],
  ),
];

const COMPANY = [
  page(
    ['groups', 'grouping', 'party'],
    [
      `&Yfollow&D someone, who then types &Ygroup&D with your name. A group holds ${LARGEST_GROUP}.`,
      "Members in one room join each other's fights and share the experience. &Ygtell&D speaks to them all, and &Ysplit&D shares out gold.",
    ],
  ),
  page(
    ['pets', 'pet', 'followers'],
    [
      'At a pet shop, &Ylist&D shows what is for sale, and &Ybuy KIND NAME&D gives you a pet of your own level or less. You can have one at a time.',
      'It follows you, fights for you and takes an &Yorder&D. One that cannot follow waits where you left it. &Ydismiss&D sends it off for good.',
      'It leaves the game with you, handing over what it carries, and comes back with you as hurt as it was.',
    ],
  ),
  page(
    ['tasks', 'quests', 'quest', 'work'],
    [
      'Someone marked &Y(!)&D has work for you, and someone marked &Y(?)&D is waiting for you.',
      '&Ytask list&D shows what is on offer, &Ytask accept&D takes it, &Ywhereis&D tells the way, and &Ytask finish&D hands it in.',
    ],
  ),
];

const LIVING = [
  page(
    ['creation', 'sex', 'name'],
    [
      'A name of 3 to 12 letters that nobody has makes a new character. You then choose a password, a sex, a class and a race.',
      'Sex changes only the words that the game uses of you. At any question, try &Yhelp classes&D, &Yhelp races&D or &Yhelp combat&D.',
    ],
  ),
  page(
    [
      'attributes',
      'stats',
      'str',
      'dex',
      'con',
      'int',
      'wis',
      'cha',
      'lck',
      'strength',
      'dexterity',
      'constitution',
      'intelligence',
      'wisdom',
      'charisma',
      'luck',
    ],
    [
      `${ORDINARY_STATS.str} is ordinary. &Yscore&D shows yours, and &Ytrain&D raises one.`,
      '&Wstr&D: damage, hitting and the weight that you can carry.',
      '&Wdex&D: armour, fleeing, most skills and how many things you can carry.',
      '&Wcon&D: hit points at each level.',
      '&Wint&D: mana at each level, casting and learning.',
      '&Wwis&D: practices at each level, casting and searching.',
      '&Wcha&D: prices and charming.',
      '&Wlck&D: resisting spells, and searching.',
    ],
  ),
  page(
    ['learning', 'practices', 'training', 'trainer', 'trainers'],
    [
      'Skills and spells come with levels, as &Yskills&D and &Yspells&D show, and grow with use.',
      `Each level also brings practices. Beside a trainer, &Ypractice NAME&D spends one on a skill or a spell, and &Ytrain&D spends ${PRACTICES_TO_TRAIN} on an attribute.`,
    ],
  ),
  page(
    ['hunger', 'thirst', 'food', 'water', 'hungry', 'thirsty'],
    [
      'You grow hungry and thirsty as the hours pass. Neither can kill you, but either halves your recovery.',
      '&Yeat&D food, and &Ydrink&D from a fountain or from a skin that you &Yfill&D at one.',
    ],
  ),
  page(
    ['alignment', 'good', 'evil'],
    [
      'Killing the evil makes you better, and killing the good makes you worse. Some things refuse to be used by the good or the evil, and some spells harm only one kind. &Yscore&D shows yours.',
    ],
  ),
  page(
    ['saving', 'logout', 'linkdead', 'rent'],
    [
      'Your character is saved as you play, with all that it carries, and there is no rent. &Yquit&D leaves from anywhere but a fight. If your link drops, log in again to carry on.',
    ],
  ),
];

const GETTING_ABOUT = [
  page(
    ['terrain', 'movement', 'walking', 'tired'],
    [
      `A step costs movement: ${Object.entries(MOVE_COST)
        .map(([sector, cost]) => `${SECTOR_NAMES[sector] ?? sector} ${cost}`)
        .join(', ')}.`,
      'Flying makes it 1. Deep water needs a boat, and the air needs flight. When you are tired, &Yrest&D. &Yrecall&D takes you back to where you began.',
    ],
  ),
  page(
    ['light', 'dark', 'darkness', 'night'],
    [
      'At night and underground you need a light, which you must &Yhold&D or &Ywear&D. Most burn out. Some races and spells see in the dark.',
    ],
  ),
  page(
    ['doors', 'door', 'keys', 'key'],
    [
      'An exit in brackets is a shut door. &Yopen&D it by its direction, &Yunlock&D it if you carry its key, or &Ypick&D the lock if you have the skill. &Ysearch&D finds hidden ways.',
      'Doors swing shut and lock again after a time. If you are shut in, &Yrecall&D.',
    ],
  ),
  page(
    ['shops', 'shop', 'shopping', 'money', 'coins'],
    [
      'In a shop, &Ylist&D shows the stock, &Yexamine&D and &Ycompare&D judge it, and &Ybuy&D pays for it. &Yvalue&D asks what the keeper would give for something, and &Ysell&D takes it. Gold comes from tasks, corpses and selling.',
    ],
  ),
];

function experiencePage({ rules, rulebook }: World): HelpData {
  const { experienceForLevel } = FAMILY_RULES[rules];
  const callingsByTotals = new Map<string, string[]>();
  for (const [name, calling] of rulebook.classes) {
    const totals = SAMPLE_LEVELS.map(
      (level) => `level ${level} at ${experienceForLevel(level, name, calling.experience_base)}`,
    ).join(', ');
    callingsByTotals.set(totals, [...(callingsByTotals.get(totals) ?? []), name]);
  }
  const who = (names: string[]) =>
    callingsByTotals.size > 1 ? `A ${names.join(' or ')} reaches` : 'You reach';
  return page(
    ['experience', 'levels', 'levelling', 'leveling'],
    [
      'Tasks and kills give experience. A creature above your level gives more, and one far below it nothing. &Ytnl&D tells how much you still need.',
      ...[...callingsByTotals].map(([totals, names]) => `${who(names)} ${totals}.`),
      'A level brings hit points, mana, practices and new skills or spells. A death may cost experience, but never a level.',
    ],
  );
}

function gearPage({ rules }: World): HelpData {
  const { levelAllowance } = FAMILY_RULES[rules];
  const reach =
    levelAllowance > 0 ? `up to ${levelAllowance} levels above your own` : 'of your own level or less';
  return page(
    ['gear', 'items', 'weapons', 'carrying', 'weight', 'broken'],
    [
      `You can &Ywear&D and &Ywield&D things ${reach}. Strength limits the weight that you carry, and dexterity the number of things; a bag counts as one.`,
      'Blows wear your gear out. What breaks comes off, and a smith can &Yrepair&D it.',
    ],
  );
}

export function rulePages(world: World): HelpData[] {
  return [...FIGHTING, ...COMPANY, ...LIVING, ...GETTING_ABOUT, experiencePage(world), gearPage(world)];
}
