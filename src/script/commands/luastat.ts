import { isAdministrator, mayChange } from '../../building/permissions.ts';
import { type Command, forPlayers } from '../../commands/command.ts';
import { RANK } from '../../commands/staff/authority.ts';
import { refuse } from '../../rules/refusal.ts';
import { canDetect } from '../../rules/sight.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { counted } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import { isImmortal, type Player } from '../../world/player.ts';
import type { Routine } from '../states/owner.ts';
import type { Reports } from '../states/reports.ts';
import type { Script } from '../states/script.ts';
import type { States } from '../states/states.ts';
import { requireScript, SCRIPTING_COMMAND } from './scope.ts';

/** Measuring a state's memory walks all of it, so only the busiest are listed. */
const STATES_LISTED = 15;

type Figures = Pick<Routine, 'calls' | 'milliseconds' | 'errors'>;

export function totals(routines: Figures[]): Figures {
  const sum = (field: keyof Figures) => routines.reduce((total, routine) => total + routine[field], 0);
  return { calls: sum('calls'), milliseconds: sum('milliseconds'), errors: sum('errors') };
}

const aligned = (...cells: (string | number)[]) => cells.map((cell) => String(cell).padStart(9)).join('');
export const FIGURE_HEADINGS = aligned('Calls', 'Time ms', 'Errors');
export const figureColumns = ({ calls, milliseconds, errors }: Figures) =>
  aligned(calls, milliseconds.toFixed(1), errors);

const routinesOf = (script: Script) =>
  [...script.owners.values(), ...(script.console?.owners.values() ?? [])].flatMap(({ routines }) => [
    ...routines.values(),
  ]);
const busiestFirst = (a: Figures, b: Figures) => b.milliseconds - a.milliseconds;
const memoryOf = (script: Script) => `${Math.ceil(script.state.memoryUsed() / 1024)} KiB`;

const columns = (name: string, figures: string, remark: string) =>
  `${name.padEnd(18)}${figures}  ${remark}`.trimEnd();
const row = (name: string, figures: Figures, remark: string) =>
  escapeMarkup(columns(name, figureColumns(figures), remark));
const heading = (first: string, last: string) => `&W${columns(first, FIGURE_HEADINGS, last)}&D`;

function describeState(script: Script): string[] {
  const remark = (routine: Routine, { owner, place } = routine) =>
    [script.runner.isOff(routine) && 'SWITCHED OFF', !owner.isMain && owner.name, place]
      .filter(Boolean)
      .join(' ');
  const waits = [...script.owners.values()].reduce((total, owner) => total + owner.waits, 0);
  const pending = counted(waits, 'timer or wait', 'timers and waits');
  return [
    `The state of ${escapeMarkup(script.name)}: memory ${memoryOf(script)}, ${pending}.`,
    heading('Hook', ''),
    ...routinesOf(script)
      .filter(({ calls }) => calls > 0)
      .sort(busiestFirst)
      .map((routine) => row(routine.name, routine, remark(routine))),
  ];
}

function describeAll(scripts: Script[], actor: Character): string[] {
  const states = scripts
    .filter(({ player }) => !player || canDetect(actor, player))
    .map((script) => ({ script, ...totals(routinesOf(script)) }));
  return [
    heading('State', 'Memory'),
    ...states
      .sort(busiestFirst)
      .slice(0, STATES_LISTED)
      .map((state) => row(state.script.name, state, memoryOf(state.script))),
    row(counted(states.length, 'state'), totals(states), ''),
  ];
}

export function statCommand(states: States): Command {
  return forPlayers({
    ...SCRIPTING_COMMAND,
    name: 'luastat',
    usage: ['', 'WHO', 'mud', 'AREA-FILE'],
    help: 'Show the memory, calls, time and errors of the busiest Lua states and your own hooks, or of the hooks of one state.',
    run({ actor, text }) {
      const own = states.of(actor);
      const lines =
        text === ''
          ? [...describeAll(states.all, actor), ...(own ? ['', ...describeState(own)] : [])]
          : describeState(requireScript(states, actor, text));
      actor.send(lines.join('\n'));
    },
  });
}

/** Hooks are given what players say and type, so tracing a player takes what snooping does. */
function mayTrace(actor: Player, { player, subject: { area } }: Script): boolean {
  if (player) return player === actor || (actor.trust >= RANK.moderator && actor.trust > player.trust);
  return area ? mayChange(actor, area) : isAdministrator(actor);
}

export function traceCommand(states: States, { tracers }: Reports): Command {
  return forPlayers({
    ...SCRIPTING_COMMAND,
    name: 'luatrace',
    usage: ['', 'mud', 'AREA-FILE', 'WHO', 'off'],
    help: 'Show each hook as it fires, with its arguments: in your own state, in that of an area of yours, or in that of anyone whom you could snoop on. The MUD-wide state is for administrators. Alone, it also turns tracing off.',
    run({ actor, text }) {
      const word = text.toLowerCase();
      if (word === 'off' || (word === '' && tracers.has(actor))) {
        tracers.delete(actor);
        return actor.send('Tracing is off.');
      }
      const script = requireScript(states, actor, word === 'on' ? '' : text);
      if (!mayTrace(actor, script))
        refuse('That would show you what others type, which is beyond your trust.');
      const { name } = script;
      // Ranks can change during a trace.
      tracers.set(actor, (other) => other.name === name && isImmortal(actor) && mayTrace(actor, other));
      actor.send(`Tracing the hooks of ${escapeMarkup(name)}. Type luatrace again to stop.`);
    },
  });
}
