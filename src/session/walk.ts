import type { Interpreter } from '../commands/interpreter.ts';
import { announceStep } from '../commands/mappers.ts';
import { hasKeyTo } from '../rules/movement/doors.ts';
import { isObvious } from '../rules/sight.ts';
import type { Character } from '../world/character.ts';
import type { Step } from '../world/link.ts';
import type { Exit, Room } from '../world/room.ts';

/** A walk under way. Each step is the commands that the player would have typed, so every rule and script has its say. */
export class Walk {
  /** The pulse of the next step. */
  dueAt = 0;
  private taken = 0;
  private room: Room;
  private readonly beganAt: number;

  constructor(
    private readonly walker: Character,
    private readonly steps: readonly Step[],
  ) {
    this.room = walker.room;
    this.beganAt = walker.world.clock.pulse;
  }

  /** Nobody could have seen it begin and typed something since. */
  get isFresh(): boolean {
    return this.walker.world.clock.pulse <= this.beganAt + 1;
  }

  get hasBegun(): boolean {
    return this.taken > 0;
  }

  get hasMore(): boolean {
    return this.taken < this.steps.length;
  }

  /** Returns whether the step ended where it should. */
  step(interpreter: Interpreter): boolean {
    const { walker } = this;
    const step = this.steps[this.taken++];
    if (!step || !walker.link) return false;
    if (walker.room !== this.room) return this.goAstray();
    const exit = walker.room.exit(step.direction);
    if (exit) this.openDoor(interpreter, exit);
    announceStep(walker.link, step.direction);
    if (!interpreter.run(walker, step.direction)) return false;
    this.room = walker.room;
    this.dueAt = walker.world.clock.pulse + 1;
    return walker.room.vnum === (step.to ?? exit?.data.to ?? walker.room.vnum) || this.goAstray();
  }

  private openDoor(interpreter: Interpreter, exit: Exit): void {
    const { walker } = this;
    if (!isObvious(exit) || walker.opponent || walker.position !== 'standing') return;
    if (exit.state === 'locked' && hasKeyTo(walker, exit))
      interpreter.run(walker, `unlock ${exit.direction}`);
    if (exit.state === 'closed') interpreter.run(walker, `open ${exit.direction}`);
  }

  private goAstray(): false {
    this.walker.send('This is not where you meant to be, so you stop.');
    return false;
  }
}
