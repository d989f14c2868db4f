import type { Command } from '../../commands/command.ts';
import { canDetect } from '../../rules/sight.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { counted } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import type { ScriptHost } from '../states/runner.ts';
import type { Routine } from '../states/owner.ts';
import type { Script } from '../states/script.ts';
import { requireScript, SCRIPTING_COMMAND } from './scope.ts';

/** Measuring a state's memory walks all of it, so only the busiest are listed. */
const STATES_LISTED = 15;

type Figures = Pick<Routine, 'calls' | 'milliseconds' | 'errors'>;

const routinesOf = (script: Script) =>
  [...script.owners.values()].flatMap(({ routines }) => [...routines.values()]);
const busiestFirst = (a: Figures, b: Figures) => b.milliseconds - a.milliseconds;
const memoryOf = (script: Script) => `${Math.ceil(script.state.memoryUsed() / 1024)} KiB`;

function totals(routines: Figures[]): Figures {
  const sum = (field: keyof Figures) => routines.reduce((total, routine) => total + routine[field], 0);
  return { calls: sum('calls'), milliseconds: sum('milliseconds'), errors: sum('errors') };
}

function columns(name: string, figures: string[], remark: string): string {
  return `${name.padEnd(18)}${figures.map((figure) => figure.padStart(9)).join('')}  ${remark}`.trimEnd();
}

function row(name: string, { calls, milliseconds, errors }: Figures, remark: string): string {
  return escapeMarkup(columns(name, [String(calls), milliseconds.toFixed(1), String(errors)], remark));
}

const heading = (first: string, last: string) =>
  `&W${columns(first, ['Calls', 'Time ms', 'Errors'], last)}&D`;

function describeState(script: Script): string[] {
  const remark = ({ owner, place, off }: Routine) =>
    [off && 'SWITCHED OFF', owner !== script.main && owner.name, place].filter(Boolean).join(' ');
  const pending = counted(script.host.scheduler.pending(script), 'timer or wait', 'timers and waits');
  return [
    `The state of ${escapeMarkup(script.name)}: memory ${memoryOf(script)}, ${pending}.`,
    heading('Hook', ''),
    ...routinesOf(script)
      .filter(({ calls }) => calls > 0)
      .sort(busiestFirst)
      .map((routine) => row(routine.name, routine, remark(routine))),
  ];
}

function describeAll(host: ScriptHost, actor: Character): string[] {
  const states = host.scripts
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

export function statCommand(host: ScriptHost): Command {
  return {
    ...SCRIPTING_COMMAND,
    name: 'luastat',
    usage: ['', 'WHO', 'mud', 'AREA-FILE'],
    help: 'Show the memory, calls, time and errors of the busiest Lua states and your own hooks, or of the hooks of one state.',
    run({ actor, text }) {
      const own = host.characters.get(actor);
      const lines =
        text === ''
          ? [...describeAll(host, actor), ...(own ? ['', ...describeState(own)] : [])]
          : describeState(requireScript(host, actor, text));
      actor.send(lines.join('\n'));
    },
  };
}

export function traceCommand(host: ScriptHost): Command {
  return {
    ...SCRIPTING_COMMAND,
    name: 'luatrace',
    usage: ['', 'mud', 'AREA-FILE', 'WHO', 'off'],
    help: 'Show each hook as it fires, with its arguments: in your own state, or in another. Alone, it also turns tracing off.',
    run({ actor, text }) {
      const { tracers } = host.reports;
      const word = text.toLowerCase();
      if (word === 'off' || (word === '' && tracers.has(actor))) {
        tracers.delete(actor);
        return actor.send('Tracing is off.');
      }
      const { name } = requireScript(host, actor, word === 'on' ? '' : text);
      tracers.set(actor, name);
      actor.send(`Tracing the hooks of ${escapeMarkup(name)}. Type luatrace again to stop.`);
    },
  };
}
