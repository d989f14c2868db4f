import { registrars } from '../areas/registering.ts';
import { extending } from '../plugins/api.ts';
import { actions } from './actions.ts';
import { characters } from './characters.ts';
import { combat } from './combat.ts';
import type { ApiFunction, Topic } from './declare.ts';
import { events } from './events.ts';
import { game } from './game.ts';
import { keeping } from './keeping.ts';
import { mobs } from './mobs.ts';
import { objects } from './objects.ts';
import { output } from './output.ts';
import { quests } from './quests.ts';
import { rooms } from './rooms.ts';
import { sharing } from './sharing.ts';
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
