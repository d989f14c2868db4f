import { type Command, forPlayers } from '../../commands/command.ts';
import { escapeMarkup, unescapeMarkup } from '../../text/markup.ts';
import { DEFAULT_LIMITS } from '../../vm/index.ts';
import { isImmortal, type Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { consoleOf, outlastsRank } from '../states/console.ts';
import type { States } from '../states/states.ts';
import type { Reloads } from './luareload.ts';
import { requireScript, SCRIPTING_COMMAND } from './scope.ts';

const LONGEST_CHUNK = 20_000;
const END = '.';
const ONLY_A_COPY =
  "That changed only a copy. Your character's scripts and their data are an administrator's to change.";

export function consoleCommand({ events }: World, states: States, reloads: Reloads): Command {
  events.on('rank_changed', ({ player }) => {
    const script = states.of(player);
    if (script && outlastsRank(script, player)) script.runner.whenIdle(() => reloads.player(player));
  });

  /** Runs typed code, and shows what it returns. Returns false if the code is unfinished. */
  function evaluate(player: Player, code: string): boolean {
    const own = states.of(player);
    if (!own || !isImmortal(player)) return true;
    const owner = consoleOf(states, own, player);
    const { script } = owner;
    const routine = owner.routine('lua');
    // Trying out an endless loop must not cost anyone their console.
    routine.strikes = undefined;
    owner.off = false;
    script.runner.beginStep();
    let finished = true;
    script.enter({ routine, character: player }, () => {
      const outcome = script.state.evaluate(code);
      finished = outcome.status !== 'incomplete';
      if (outcome.status === 'failed') return { ok: false, failure: outcome.failure };
      if (outcome.status === 'done' && outcome.printed.length > 0)
        player.send(escapeMarkup(outcome.printed.join('  ').slice(0, DEFAULT_LIMITS.outputLength)));
      return undefined;
    });
    if (script !== own && script.state.takeSavedChanged()) player.send(ONLY_A_COPY);
    return finished;
  }

  /** Takes lines until they make a whole chunk and, if the console is to `stay` open, begins again. */
  function readOn(player: Player, unfinished: string, stay: boolean): void {
    player.link?.ask({
      prompt: unfinished === '' ? 'lua> ' : 'lua>> ',
      answer(line) {
        if (line.trim() === END) return;
        // Each line is a use of the command, to be allowed, audited and snooped on like the first.
        const request = {
          character: player,
          command: command.name,
          text: line,
          found: command,
          secret: false,
        };
        if (!events.allows('commanding', request)) return;
        events.emit('commanded', { character: player, command, text: line });
        const code = unfinished + unescapeMarkup(line);
        const finished = code.length > LONGEST_CHUNK || evaluate(player, code);
        if (code.length > LONGEST_CHUNK) player.send('That is too long for the console. Put it in a file.');
        if (!finished) readOn(player, `${code}\n`, stay);
        else if (stay && isImmortal(player)) readOn(player, '', stay);
      },
    });
  }

  const command = forPlayers({
    ...SCRIPTING_COMMAND,
    name: 'lua',
    usage: ['CODE', ''],
    help: `Run Lua and see what it returns. Unfinished code asks for more lines. Alone, it opens a console. A line of "${END}" ends either. Unless you are an administrator, it changes only you and your own areas.`,
    inFull: true,
    typedOnly: true,
    run({ actor, text }) {
      requireScript(states, actor, '');
      const code = unescapeMarkup(text);
      if (code === '') {
        actor.send(`Lua console. A line of "${END}" ends it.`);
        readOn(actor, '', true);
      } else if (!evaluate(actor, code)) {
        actor.send(`That is unfinished. Type the rest, or "${END}" to give up.`);
        readOn(actor, `${code}\n`, false);
      }
    },
  });
  return command;
}
