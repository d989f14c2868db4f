import { registrars } from './triggers.ts';
import { extending } from '../plugins/api.ts';
import { actions } from '../smaug/acting.ts';
import { characters } from '../smaug/characters.ts';
import { combat } from './combat.ts';
import type { ApiFunction, Topic } from '../door/declare.ts';
import { events } from './listening.ts';
import { game } from './game.ts';
import { keeping } from './saved-data.ts';
import { mobs } from '../smaug/mobs.ts';
import { objects } from '../smaug/objects.ts';
import { output } from '../smaug/output.ts';
import { quests } from './quests.ts';
import { rooms } from '../smaug/rooms.ts';
import { sharing } from './extending.ts';
import { timing } from './timing.ts';

export const TOPICS: readonly Topic[] = [
  output,
  characters,
  actions,
  combat,
  objects,
  mobs,
  rooms,
  events,
  { title: 'Area scripts', functions: registrars },
  timing,
  keeping,
  quests,
  sharing,
  extending,
  game,
];

export const API_FUNCTIONS: readonly ApiFunction[] = TOPICS.flatMap(({ functions }) => functions);
