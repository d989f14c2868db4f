import * as z from 'zod';
import { refuse } from '../../rules/refusal.ts';
import type { Storage } from '../../store/storage.ts';
import type { Table } from '../../store/tables.ts';
import { LuaTable, type LuaValue } from '../../vm/index.ts';
import type { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import type { Runner } from '../states/runner.ts';
import type { Script } from '../states/script.ts';
import type { States } from '../states/states.ts';

const KIB = 1024;
export const LEFT_EVENT_LIMITS = {
  bytes: 8 * KIB,
  ofOneName: 500,
  forOne: 1024 * KIB,
  inAll: 64 * KIB * KIB,
};
/** What an event is taken to cost besides its name and arguments. */
const EVENT_BYTES = 100;
const MOST_IN_A_PULSE = 50;

/** `args` is Lua text, of one character for each byte, that sets `args` as `table.pack` would. */
const eventSchema = z.object({ name: z.string(), args: z.string() });
type LeftEvent = z.output<typeof eventSchema>;

const sizeOf = (events: readonly LeftEvent[]) =>
  events.reduce((sum, { name, args }) => sum + EVENT_BYTES + name.length + args.length, 0);

function argumentsIn({ state }: Script, event: LeftEvent): LuaValue[] {
  const outcome = state.loadData(Buffer.from(event.args, 'latin1'), event.name, { loadOrSave: true });
  const [environment] = outcome.ok ? outcome.values : [];
  const args = environment instanceof LuaTable ? environment.get('args') : undefined;
  if (!(args instanceof LuaTable)) return [];
  return Array.from({ length: Number(args.get('n')) }, (_, index) => args.get(index + 1));
}

/**
 * The events that wait for players. Each is struck off in the step in which its listeners run, so the two are saved
 * together: after a crash it has either been handled or is still waiting.
 */
export class LeftEvents {
  /** By player, oldest first. */
  private readonly waiting: Table<LeftEvent[]>;
  private readonly entered = new WeakSet<Player>();
  private readonly dueNextPulse = new Set<Player>();
  private size = 0;
  private isDelivering = false;

  constructor(
    private readonly world: World,
    private readonly states: States,
    private readonly runner: Runner,
    storage: Storage,
  ) {
    this.waiting = storage.table('left_events', z.array(eventSchema));
    for (const events of this.waiting.all.values()) this.size += sizeOf(events);
    world.events.on('entered_game', ({ player }) => {
      this.entered.add(player);
      this.offer(player);
    });
    world.events.on('linked', ({ player }) => this.offer(player));
    world.events.on('player_deleted', ({ name }) => this.store(name, []));
    states.whenLoaded(({ player, subject }) => {
      if (player) this.offer(player);
      if (subject.kind === 'mud') for (const each of world.players.values()) this.offer(each);
    });
  }

  leave(name: string, event: LeftEvent): void {
    const { bytes, ofOneName, forOne, inAll } = LEFT_EVENT_LIMITS;
    const events = [...(this.waiting.get(name) ?? []), event];
    if (event.args.length > bytes) refuse(`the arguments of an event may take at most ${bytes / KIB} KiB`);
    if (events.filter((other) => other.name === event.name).length > ofOneName)
      refuse(`${ofOneName} events called '${event.name}' are waiting for ${name} already`);
    if (sizeOf(events) > forOne) refuse(`too many events are waiting for ${name}`);
    if (this.size + sizeOf([event]) > inAll) refuse('too many events are waiting for absent players');
    this.store(name, events);
    const player = this.world.players.get(name);
    if (player) this.offer(player);
  }

  private store(name: string, events: LeftEvent[]): void {
    const before = this.waiting.get(name) ?? [];
    if (before.length + events.length === 0) return;
    this.size += sizeOf(events) - sizeOf(before);
    this.waiting.set(name, events.length > 0 ? events : undefined);
  }

  /** What a listener leaves waits for the next pulse, so that two which answer each other cannot stall the game. */
  private offer(player: Player): void {
    if (!this.waiting.get(player.name)) return;
    if (this.isDelivering) return this.offerNextPulse(player);
    this.runner.whenIdle(() => {
      this.isDelivering = true;
      try {
        this.deliver(player);
      } finally {
        this.isDelivering = false;
      }
    });
  }

  private offerNextPulse(player: Player): void {
    if (this.dueNextPulse.has(player)) return;
    this.dueNextPulse.add(player);
    this.world.clock.after(1, () => {
      this.dueNextPulse.delete(player);
      this.offer(player);
    });
  }

  private deliver(player: Player): void {
    let delivered = 0;
    for (const event of this.waiting.get(player.name) ?? []) {
      const own = this.states.of(player);
      // One who is leaving has had their last save, and one with no link would miss what the listeners say.
      if (!own || !player.link || player.leaving || !this.entered.has(player)) return;
      const scripts = [own, this.states.mud].filter((script) => script !== undefined);
      const hearers = scripts.flatMap((script) => script.hearersOf(event.name));
      if (hearers.length === 0) continue;
      if (++delivered > MOST_IN_A_PULSE || hearers.some((owner) => this.runner.budget.mustWait(owner)))
        return this.offerNextPulse(player);
      this.store(player.name, this.waiting.get(player.name)?.filter((other) => other !== event) ?? []);
      this.runner.together(() => {
        for (const script of scripts) {
          if (script.hears(event.name))
            script.fire(event.name, argumentsIn(script, event), { character: player });
        }
      });
    }
  }
}
