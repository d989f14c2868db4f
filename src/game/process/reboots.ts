import { escapeMarkup } from '../../text/markup.ts';
import type { Character } from '../../world/character.ts';

/** Those who have typed `reboot`, and wait to hear how it went. */
export class Reboots {
  private waiting: { actor: Character; release(): void }[] = [];

  constructor(private readonly askGateway: () => void) {}

  refuse(reason: string): void {
    for (const { actor, release } of this.waiting.splice(0)) {
      actor.send(`&RThe reboot was refused, and the game goes on.&D\n${escapeMarkup(reason)}`);
      release();
    }
  }

  /** Others play on while the next game loads, but what the caller types after this is meant for that game. */
  begin(actor: Character): void {
    if (this.waiting.length === 0) this.askGateway();
    actor.send('Rebooting.');
    const outcome = new Promise<void>((release) => this.waiting.push({ actor, release }));
    actor.link?.holdUntil(outcome);
  }
}
