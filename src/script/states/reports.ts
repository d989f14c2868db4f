import type { Logger } from '../../base/log.ts';
import { escapeMarkup } from '../../text/markup.ts';
import type { Character } from '../../world/character.ts';
import { PULSES } from '../../world/clock.ts';
import { isImmortal } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import type { Routine } from './owner.ts';
import type { Script } from './script.ts';
import type { Failure, HostValue } from '../../vm/index.ts';

/** A routine that hits a limit this often, within this long, is switched off. */
const STRIKES = { most: 3, withinPulses: 60 * PULSES.tick };
/** Staff hear of the same trouble no oftener than this. */
const QUIET_PULSES = 5 * PULSES.tick;
const MOST_NOTICES_REMEMBERED = 20;
const WORK_PER_REPORT = 5000;

export const APOLOGY = 'A script has gone wrong. The fault has been logged.';
export const LOAD_HEADING = 'Error loading Lua startup file:';

export function describeFailure(heading: string, { message, traceback }: Failure): string {
  // A limit that is reached while the host works for a script has no place of its own.
  const place = message.startsWith('script stopped') ? /^\t(.+:\d+:) in /m.exec(traceback)?.[1] : undefined;
  return [heading, place ? `${place} ${message}` : message, traceback].filter(Boolean).join('\n');
}

export function headingFor({ name, owner }: Routine, script: Script): string {
  return `Error executing Lua function '${name}':${owner === script.main ? '' : ` (in ${owner.name})`}`;
}

/** Shows plain text, such as a traceback, as a fault. */
export function showFault(character: Character, text: string): void {
  character.send(`&R${escapeMarkup(text).replaceAll('\t', '  ')}&D`);
}

/** Tells players, staff and the log what scripts have done wrong. */
export class Reports {
  /** Staff who are shown each hook as it fires, and the name of the state that each is watching. */
  readonly tracers = new Map<Character, string>();
  /** The pulse at which staff were told of each recent trouble. */
  private readonly noticed = new Map<string, number>();

  constructor(
    private readonly world: World,
    private readonly log: Logger,
  ) {
    world.events.on('removed', ({ character }) => this.tracers.delete(character));
  }

  printed(script: Script, text: string, stream: 'stdout' | 'stderr'): void {
    this.log[stream === 'stderr' ? 'warn' : 'info']({ script: script.name }, text);
  }

  failed(script: Script, routine: Routine, failure: Failure): void {
    routine.errors++;
    script.host.totals.errors++;
    if (script.loading && routine.owner === script.main) return;
    const text = describeFailure(headingFor(routine, script), failure);
    const { character } = script.activity;
    // The script that set this one off pays, so that a loop of failures cannot flood the log.
    script.host.runtime.charge(WORK_PER_REPORT + text.length);
    this.logFault(script.name, text);
    if (!script.player)
      this.tellStaff(`In the scripts of ${script.name}:\n${text}`, failure.message, character);
    if (character && isImmortal(character)) showFault(character, text);
    else if (script.subject.kind !== 'area') character?.send(APOLOGY);
    if (failure.limit) this.strike(script, routine);
  }

  logFault(scriptName: string, text: string): void {
    this.log.error({ script: scriptName }, text);
  }

  /** Says nothing if they have lately heard of the same `trouble`, or are hearing of too many. */
  tellStaff(text: string, trouble = text, except?: Character): void {
    const { pulse } = this.world.clock;
    for (const [old, when] of this.noticed) if (pulse - when >= QUIET_PULSES) this.noticed.delete(old);
    if (this.noticed.has(trouble) || this.noticed.size >= MOST_NOTICES_REMEMBERED) return;
    for (const player of this.world.players.values()) {
      if (player === except || !isImmortal(player)) continue;
      this.noticed.set(trouble, pulse);
      showFault(player, `[Lua] ${text}`);
    }
  }

  /** After a reload, the same trouble is news again. */
  forgetNotices(): void {
    this.noticed.clear();
  }

  trace(script: Script, { name, place, off }: Routine, args: readonly HostValue[]): void {
    if (this.tracers.size === 0 || off) return;
    for (const [tracer, watched] of this.tracers) {
      if (watched !== script.name) continue;
      const shown = args.map((value) => script.state.inspect(value)).join(', ');
      const line = `[${script.name}] ${name}(${shown})${place ? ` at ${place}` : ''}`;
      script.host.runtime.chargeOutput(line.length);
      tracer.send(`&z${escapeMarkup(line)}&D`);
    }
  }

  private strike(script: Script, routine: Routine): void {
    const { pulse } = this.world.clock;
    routine.strikes = [...routine.strikes.filter((when) => pulse - when < STRIKES.withinPulses), pulse];
    if (routine.strikes.length >= STRIKES.most) this.switchOff(script, routine, 'keeps hitting a limit');
  }

  switchOff(script: Script, routine: Routine, reason: string): void {
    if (routine.off) return;
    routine.off = true;
    const what = `'${routine.name}'${routine.place ? ` at ${routine.place}` : ''}`;
    const text = `${what} ${reason}, and is switched off for ${script.name} until luareload.`;
    this.logFault(script.name, text);
    this.tellStaff(text, `${what} is off`);
  }
}
