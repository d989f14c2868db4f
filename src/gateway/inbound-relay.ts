import { type InboundReply, type InboundRequest, refusal } from '../web/inbound.ts';
import type { GameProcess } from './game-process.ts';

const PATIENCE_MS = 10_000;

/** Carries inbound requests to a game process, and its replies back. */
export class InboundRelay {
  private readonly awaited = new Map<number, (reply: InboundReply) => void>();
  private lastId = 0;

  async ask(game: GameProcess | undefined, request: InboundRequest): Promise<InboundReply> {
    if (!game) return refusal(503, 'the game is starting or rebooting, and has not had the request');
    const id = ++this.lastId;
    const unanswered = refusal(504, 'the game did not answer, and may or may not have acted on the request');
    const timer = setTimeout(() => this.settle(id, unanswered), PATIENCE_MS).unref();
    game.send({ type: 'inbound', id, request });
    const reply = await new Promise<InboundReply>((resolve) => this.awaited.set(id, resolve));
    clearTimeout(timer);
    return reply;
  }

  settle(id: number, reply: InboundReply): void {
    this.awaited.get(id)?.(reply);
    this.awaited.delete(id);
  }
}
