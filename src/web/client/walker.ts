import type { Step } from './atlas.ts';

/** A step that has not arrived by now was refused, by a door or a fight. */
const PATIENCE_MS = 3000;

/** Walks a route one step at a time, and stops as soon as a step does not end where it should. */
export class Walker {
  private route: Step[] = [];
  private timer?: number;

  constructor(private readonly type: (line: string) => void) {}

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
    this.type(next.direction);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.stop(), PATIENCE_MS);
  }
}
