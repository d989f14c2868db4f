import type { AreaScript } from '../../lua-files/area-files.ts';
import { type HostValue, LuaFunction, type Outcome, type ScriptFile } from '../../vm/index.ts';
import type { Character } from '../../world/character.ts';
import { type AreaTasks, definitionIn } from './area-tasks.ts';
import type { AreaStates } from './areas.ts';
import { Registration } from './owner.ts';
import type { Script } from './script.ts';

const LOADER = 'task.callbacks';

/** A task's file, once it has run in its area's state. */
interface Loaded {
  file: ScriptFile;
  /** Its callback is what lua/lib/task/callbacks.lua made of the file. */
  registration: Registration;
}

/** A draft is kept apart from the released text, so that neither is switched off for the other's faults. */
const titleOf = ({ id, isDraft }: AreaScript) => `${isDraft ? 'draft' : 'task'} ${id}`;

/** Runs the functions of areas' tasks: in the area's state, with its authority and on its budget. */
export class TaskCallbacks {
  private readonly loaded = new WeakMap<Script, Map<string, Loaded>>();

  constructor(
    private readonly tasks: AreaTasks,
    private readonly areas: AreaStates,
  ) {}

  /** Calls a function of the task as `caller` has that, or one of an objective. A failure is reported as the area's. */
  call(
    caller: Script,
    character: Character,
    id: string,
    name: string,
    objective?: string,
  ): Outcome | undefined {
    const view = this.tasks.viewOf(caller);
    const task = view.scripts.get(id);
    const area = task && this.tasks.areaOf(task);
    if (!area) return undefined;
    const args: HostValue[] = [definitionIn(view, id), name, objective];
    return caller.runner.apart(() => {
      const script = this.areas.stateOf(area);
      const callbacks = script && this.callbacksOf(task, script, character);
      if (!callbacks) return undefined;
      const routine = script.main.routine(`${name} of ${titleOf(task)}`);
      return script.enter({ routine, character }, () => script.state.call(callbacks, args));
    });
  }

  private callbacksOf(task: AreaScript, script: Script, character: Character): LuaFunction | undefined {
    const { main, state } = script;
    const title = titleOf(task);
    const known = this.loaded.get(script) ?? new Map<string, Loaded>();
    this.loaded.set(script, known);
    const earlier = known.get(title);
    if (earlier?.file === task.file) return earlier.registration.callback;
    earlier?.registration.cancel();
    for (const name of main.routines.keys()) if (name.endsWith(title)) main.routines.delete(name);

    const options = { loadOrSave: true };
    const outcome = script.enter(
      { routine: main.routine(title), character },
      () => {
        const required = state.callGlobal('require', [LOADER], options);
        const [load] = required?.ok ? required.values : [];
        return load instanceof LuaFunction
          ? state.call(load, [task.file.content, task.file.name], options)
          : required;
      },
      options,
    );
    const [made] = outcome?.ok ? outcome.values : [];
    const callbacks = made instanceof LuaFunction ? made : undefined;
    // One that was only left out, for want of budget, is tried again.
    if (callbacks || main.routine(title).errors > 0)
      known.set(title, { file: task.file, registration: new Registration(main, () => {}, callbacks) });
    return callbacks;
  }
}
