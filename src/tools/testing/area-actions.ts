/** An area's tests are its builders' code, so even in a scratch game they reach no further than its script does. */
import { LEVEL } from '../../content/vocabulary.ts';
import type { Player } from '../../world/player.ts';
import { evaluate } from './evaluate.ts';
import { type Action, ACTIONS } from './harness.ts';
import { fail } from './results.ts';
import type { ScratchGame } from './scratch-game.ts';

/** Listed, so that a new action is closed to areas until someone has thought about it. */
const HARMLESS = `wait skip restart spawn place type output has_seen quit delete login task count go give give_gold slay`;

const isStaffLevel = (level: unknown) => typeof level === 'number' && level > LEVEL.avatar;

export function actionsOfArea(name: string): Record<string, Action | undefined> {
  const inAreaState = ({ world, driver }: ScratchGame, code: unknown, player?: Player) => {
    const area = world.areaNamed(name);
    const script = area && driver.game.scripting.areas.stateOf(area);
    return evaluate(script ?? fail(`The area ${name} has no Lua state.`), String(code), player);
  };
  return {
    ...Object.fromEntries(HARMLESS.split(' ').map((action) => [action, ACTIONS[action]])),
    player: (scratch, request) =>
      isStaffLevel(request.level) || isStaffLevel(request.trust)
        ? fail("An area's test can make only mortals.")
        : ACTIONS.player?.(scratch, request),
    mud_lua: (scratch, { code }) => inAreaState(scratch, code),
    lua: (scratch, { who, code }) =>
      inAreaState(
        scratch,
        code,
        (scratch.actors.get(String(who)) ?? fail(`${who} belongs to another test.`)).player,
      ),
  };
}
