import { comingsAndGoings } from './comings.ts';
import { dealings } from './dealings.ts';
import type { Trigger } from './declare.ts';
import { fights } from './fights.ts';
import { talk } from './talk.ts';
import { times } from './times.ts';

export const TRIGGERS: readonly Trigger[] = [...comingsAndGoings, ...talk, ...dealings, ...fights, ...times];
