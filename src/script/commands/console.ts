import { type Command, forPlayers } from '../../commands/command.ts';
import { escapeMarkup, unescapeMarkup } from '../../text/markup.ts';
import { isImmortal, type Player } from '../../world/player.ts';
import type { ScriptHost } from '../states/runner.ts';
import { requireScript, SCRIPTING_COMMAND } from './scope.ts';

const LONGEST_CHUNK = 20_000;
const END = '.';

/** Runs typed code in the player's state, and shows what it returns. Returns false if the code is unfinished. */
function evaluate(host: ScriptHost, player: Player, code: string): boolean {
  const script = host.characters.get(player);
  if (!script || !isImmortal(player)) return true;
  const routine = script.main.routine('lua');
  // Trying out an endless loop must not cost anyone their console.
  routine.strikes = [];
  let finished = true;
  script.enter({ routine, character: player }, () => {
    const outcome = script.state.evaluate(code);
    finished = outcome.status !== 'incomplete';
    if (outcome.status === 'failed') return { ok: false, failure: outcome.failure };
    if (outcome.status === 'done' && outcome.printed.length > 0) {
      const printed = outcome.printed.join('  ').slice(0, host.runtime.limits.outputLength);
      player.send(escapeMarkup(printed));
    }
    return undefined;
  });
  return finished;
}

/** Takes lines until they make a whole chunk and, if the console is to `stay` open, begins again. */
function readOn(host: ScriptHost, player: Player, unfinished: string, stay: boolean): void {
  player.link?.ask({
    prompt: unfinished === '' ? 'lua> ' : 'lua>> ',
    answer(line) {
      if (line.trim() === END) return;
      const code = unfinished + unescapeMarkup(line);
      const finished = code.length > LONGEST_CHUNK || evaluate(host, player, code);
      if (code.length > LONGEST_CHUNK) player.send('That is too long for the console. Put it in a file.');
      if (!finished) readOn(host, player, `${code}\n`, stay);
      else if (stay && isImmortal(player)) readOn(host, player, '', stay);
    },
  });
}

export function consoleCommand(host: ScriptHost): Command {
  return forPlayers({
    ...SCRIPTING_COMMAND,
    name: 'lua',
    usage: ['CODE', ''],
    help: `Run Lua in your own state and see what it returns. Unfinished code asks for more lines. Alone, it opens a console. A line of "${END}" ends either.`,
    inFull: true,
    typedOnly: true,
    run({ actor, text }) {
      requireScript(host, actor, '');
      const code = unescapeMarkup(text);
      if (code === '') {
        actor.send(`Lua console. A line of "${END}" ends it.`);
        readOn(host, actor, '', true);
      } else if (!evaluate(host, actor, code)) {
        actor.send(`That is unfinished. Type the rest, or "${END}" to give up.`);
        readOn(host, actor, `${code}\n`, false);
      }
    },
  });
}
