import { comingsAndGoings } from '../../events/movement.ts';
import { dealings } from './dealings.ts';
import type { Trigger } from './declare.ts';
import { fights } from './fights.ts';
import { talk } from '../../events/talk.ts';
import { times } from '../../events/time.ts';

export const TRIGGERS: readonly Trigger[] = [...comingsAndGoings, ...talk, ...dealings, ...fights, ...times];
