import type { Registration } from '../states/owner.ts';
import type { Script } from '../states/script.ts';
import { type HostFunction, HandleType } from '../../vm/index.ts';
import { raise } from '../door/declare.ts';

const cancel: HostFunction<Script> = (_call, [handle]) => {
  (REGISTRATIONS.unwrap(handle) ?? raise('write handle:cancel(), with a colon')).cancel();
  return undefined;
};

/** What `mud.on`, `mud.command` and the timers return. */
export const REGISTRATIONS: HandleType<Registration, Script> = new HandleType<Registration, Script>(
  'mud_registration',
  {
    get(registration, name) {
      if (name === 'active') return registration.active;
      return name === 'cancel'
        ? cancel
        : raise(`a registration has only 'active' and 'cancel', not '${name}'`);
    },
  },
);
