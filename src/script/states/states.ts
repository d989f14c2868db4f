/** The steps that opening, saving and reloading have in common, whatever a state is for. */
import { describeFailure, headingFor, LOAD_HEADING } from './reports.ts';
import type { Script } from './script.ts';
import type { Failure, HostValue, Outcome } from '../../vm/index.ts';

/** Runs a state's first code. Returns the report of a failure. */
export function runStartup(script: Script, run: () => Outcome): string | undefined {
  const outcome = script.enter(script.activity, run);
  return outcome?.ok === false ? describeFailure(LOAD_HEADING, outcome.failure) : undefined;
}

/** A game need not have the file. */
export function runStartupFile(script: Script, file: string): string | undefined {
  if (!script.source.read(file)) return undefined;
  return runStartup(script, () => script.state.runFile(`../lua/${file}`));
}

/** Fires a hook that is part of loading. Returns the report of a failure. */
export function fireWhileLoading(script: Script, name: string, args: HostValue[] = []): string | undefined {
  const { failure } = script.fire(name, args, { loadOrSave: true });
  return failure && describeFailure(headingFor(script.main.routine(name), script), failure);
}

const SWITCHED_OFF: Failure = { message: "'saving' is switched off", traceback: '' };

function fireSaving(script: Script): Failure | undefined {
  const { failure } = script.fire('saving', [], { loadOrSave: true });
  const routines = [...script.main.routines.values()];
  return failure ?? (routines.some(({ name, off }) => off && name === 'saving') ? SWITCHED_OFF : undefined);
}

/** Brings a state's document up to date. Returns false if `saving` failed, when the document must not be stored. */
export function updateDocument(script: Script): boolean {
  const { document, host } = script;
  const failure = script.hears('saving') ? document.rewrite(() => fireSaving(script)) : undefined;
  if (failure) {
    const text = `The script state of ${script.name} was not saved, and its last save stands: ${failure.message}`;
    host.reports.tellStaff(text, `saving ${failure.message}`, script.player);
  }
  for (const { message } of document.takeTables(script)) {
    const text = `A table of ${script.name} was not saved, and its last save stands: ${message}`;
    host.reports.logFault(script.name, text);
    host.reports.tellStaff(text, message);
  }
  return !failure;
}
