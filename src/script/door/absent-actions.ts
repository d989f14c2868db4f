import type { LuaValue } from '../../vm/index.ts';
import { playerName } from '../../world/player.ts';
import { raise } from './call.ts';
import { action } from './door.ts';

const WORK_PER_EVENT_LEFT = 3000;

export const leaveEvent = action(
  { work: WORK_PER_EVENT_LEFT },
  ({ authority, services, script }, who: string, event: string, args: LuaValue[]) => {
    if (!authority.isFull) raise('only the scripts in lua/ may leave an event for a player');
    const name = playerName(who);
    if (!name || !services.roster.has(name)) raise(`there is no character called '${who}'`);
    const packed = new Map<string | number, LuaValue>(args.map((value, index) => [index + 1, value]));
    const written = script.state.serialize('args', packed.set('n', args.length));
    if (!written.ok) return void script.resultsOf(written);
    services.leftEvents.leave(name, { name: event, args: Buffer.from(written.text).toString('latin1') });
  },
);
