import type { Verdict } from '../../net/messages.ts';
import type { Step } from './atlas.ts';

/** A step that has not arrived this long after the game took it was refused, by a door or a fight. */
const PATIENCE_MS = 3000;

/** Walks a route one step at a time, and stops as soon as a step does not end where it should. */
export class Walker {
  private route: Step[] = [];
  private timer?: number;

  constructor(private readonly send: (line: string, onVerdict: (verdict: Verdict) => void) => void) {}

  follow(route: Step[]): void {
    this.stop();
    this.route = route;
    this.step();
  }

  arrived(vnum: number): void {
    if (this.route.shift()?.to === vnum) this.step();
    else this.stop();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.route = [];
  }

  private step(): void {
    const [next] = this.route;
    if (!next) return;
    clearTimeout(this.timer);
    this.send(next.direction, ({ outcome }) => {
      if (this.route[0] !== next) return;
      if (outcome === 'command') this.timer = window.setTimeout(() => this.stop(), PATIENCE_MS);
      else this.stop();
    });
  }
}
