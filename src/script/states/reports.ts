import type { Logger } from '../../base/log.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { type Failure, type HostValue, type LuaRuntime, type LuaValue, typeName } from '../../vm/index.ts';
import type { Character } from '../../world/character.ts';
import { PULSES } from '../../world/clock.ts';
import { isImmortal } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { withStrike } from './budget.ts';
import type { Owner, Routine } from './owner.ts';
import type { Script } from './script.ts';

/** A routine that hits a limit this often in an hour is switched off. */
const MOST_STRIKES = 3;
/** Staff hear of the same trouble no oftener than this. */
const QUIET_PULSES = 5 * PULSES.tick;
const MOST_NOTICES_REMEMBERED = 20;
const LONGEST_ALERT = 500;
const WORK_PER_REPORT = 5000;

export const APOLOGY = 'A script has gone wrong. The fault has been logged.';
export const LOAD_HEADING = 'Error loading Lua startup file:';

export function describeScriptFailure(heading: string, { message, traceback }: Failure): string {
  // A limit that is reached while the host works for a script has no place of its own.
  const place = message.startsWith('script stopped') ? /^\t(.+:\d+:) in /m.exec(traceback)?.[1] : undefined;
  return [heading, place ? `${place} ${message}` : message, traceback].filter(Boolean).join('\n');
}

export function headingFor({ name, owner }: Routine): string {
  return `Error executing Lua function '${name}':${owner.isMain ? '' : ` (in ${owner.name})`}`;
}

function describeLoad({ script, name, isMain, routines }: Owner, trouble: string): string {
  const who = isMain ? `The script of ${script.name}` : `In the scripts of ${script.name}, ${name}`;
  const [busiest] = [...routines.values()].sort((a, b) => b.milliseconds - a.milliseconds);
  return `${who} ${trouble}.${busiest ? ` Most of its time went to ${busiest.title}.` : ''}`;
}

/** Shows plain text, such as a traceback, as a fault. */
export function showFault(character: Character, text: string): void {
  character.send(`&R${escapeMarkup(text).replaceAll('\t', '  ')}&D`);
}

/** Tells players, staff and the log what scripts have done wrong. */
export class Reports {
  /** Calls that have failed since the game started. */
  errors = 0;
  /** Staff who are shown each hook as it fires, each with the test for the states that they watch. */
  readonly tracers = new Map<Character, (script: Script) => boolean>();
  /** The pulse at which staff were told of each recent trouble. */
  private readonly noticed = new Map<string, number>();
  /** Likewise for the operator's scripts, which hear of it even when no staff are online. */
  private readonly alerted = new Map<string, number>();
  private readonly listeners: ((scriptName: string, text: string) => void)[] = [];

  constructor(
    private readonly world: World,
    private readonly log: Logger,
    private readonly meter: Pick<LuaRuntime<unknown>, 'charge' | 'chargeOutput'>,
  ) {
    world.events.on('removed', ({ character }) => this.tracers.delete(character));
  }

  printed(script: Script, text: string, stream: 'stdout' | 'stderr'): void {
    this.log[stream === 'stderr' ? 'warn' : 'info']({ script: script.name }, text);
  }

  failed(script: Script, routine: Routine, failure: Failure): void {
    routine.errors++;
    this.errors++;
    if (script.loading && routine.owner === script.main) return;
    const text = describeScriptFailure(headingFor(routine), failure);
    const { character } = script.activity;
    // The script that set this one off pays, so that a loop of failures cannot flood the log.
    this.meter.charge(WORK_PER_REPORT + text.length);
    this.logFault(script.name, text);
    if (!script.player)
      this.tellStaff(`In the scripts of ${script.name}:\n${text}`, failure.message, character);
    if (character && isImmortal(character)) showFault(character, text);
    else if (script.subject.kind !== 'area') character?.send(APOLOGY);
    if (failure.limit && !script.runner.budget.isRationed(routine.owner)) this.strike(routine);
  }

  /** Hears of every fault that is logged. */
  listen(listener: (scriptName: string, text: string) => void): void {
    this.listeners.push(listener);
  }

  logFault(scriptName: string, text: string): void {
    for (const listener of this.listeners) listener(scriptName, text);
    this.log.error({ script: scriptName }, text);
    const gist = text.split('\n', 2).join(' ').slice(0, LONGEST_ALERT);
    if (!this.isNews(this.alerted, gist)) return;
    this.alerted.set(gist, this.world.clock.pulse);
    this.world.events.postpone('staff_alerted', {
      kind: 'script',
      text: escapeMarkup(`${scriptName}: ${gist}`),
    });
  }

  /** Tells the log and the staff. */
  complain(scriptName: string, text: string, trouble = text): void {
    this.logFault(scriptName, text);
    this.tellStaff(text, trouble);
  }

  badResult(routine: Routine, result: LuaValue, expected: string): void {
    const { script } = routine.owner;
    const given = typeof result === 'number' ? script.state.inspect(result) : `a ${typeName(result)}`;
    // A hook of damage may be asked at every blow, so the log hears of it less and less often.
    if (Number.isInteger(Math.log10(++routine.errors)))
      this.complain(
        script.name,
        `${routine.title} returned ${given}, which is ignored: ${expected} expected.`,
      );
  }

  /** Says nothing if they have lately heard of the same `trouble`, or are hearing of too many. */
  tellStaff(text: string, trouble = text, except?: Character): void {
    const { pulse } = this.world.clock;
    if (!this.isNews(this.noticed, trouble)) return;
    for (const player of this.world.players.values()) {
      if (player === except || !isImmortal(player)) continue;
      this.noticed.set(trouble, pulse);
      showFault(player, `[Lua] ${text}`);
    }
  }

  private isNews(recent: Map<string, number>, trouble: string): boolean {
    for (const [old, when] of recent) if (this.world.clock.pulse - when >= QUIET_PULSES) recent.delete(old);
    return !recent.has(trouble) && recent.size < MOST_NOTICES_REMEMBERED;
  }

  /** After a reload, the same trouble is news again. */
  forgetNotices(): void {
    this.noticed.clear();
  }

  trace(script: Script, { name, place, off }: Routine, args: readonly HostValue[]): void {
    if (this.tracers.size === 0 || off) return;
    for (const [tracer, watches] of this.tracers) {
      if (!watches(script)) continue;
      const shown = args.map((value) => script.state.inspect(value)).join(', ');
      const line = `[${script.name}] ${name}(${shown})${place ? ` at ${place}` : ''}`;
      this.meter.chargeOutput(line.length);
      tracer.send(`&z${escapeMarkup(line)}&D`);
    }
  }

  switchOff(routine: Routine, reason: string): void {
    if (routine.off) return;
    routine.off = true;
    const { name } = routine.owner.script;
    const text = `${routine.title} ${reason}, and is switched off for ${name} until luareload.`;
    this.complain(name, text, `${routine.title} is off`);
  }

  switchOffOwner(owner: Owner, reason: string): void {
    if (owner.off) return;
    owner.off = true;
    owner.unload();
    this.complain(owner.script.name, describeLoad(owner, `${reason}, and is switched off until luareload`));
  }

  fallingBehind(owner: Owner, calls: number): void {
    this.log.warn(
      { script: owner.script.name },
      describeLoad(owner, `has put off ${calls} calls, to let players in`),
    );
  }

  private strike(routine: Routine): void {
    routine.strikes = withStrike(routine.strikes, this.world.clock);
    if (routine.strikes.length >= MOST_STRIKES) this.switchOff(routine, 'keeps hitting a limit');
  }
}
