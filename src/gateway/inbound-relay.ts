import { AwaitedReplies } from '../base/awaited-replies.ts';
import { type InboundReply, type InboundRequest, refusal } from '../web/inbound.ts';
import type { GameProcess } from './game-process.ts';

const PATIENCE_MS = 10_000;

/** Carries inbound requests to a game process, and its replies back. */
export class InboundRelay {
  private readonly awaited = new AwaitedReplies<InboundReply>();

  async ask(game: GameProcess | undefined, request: InboundRequest): Promise<InboundReply> {
    if (!game) return refusal(503, 'the game is starting or rebooting, and has not had the request');
    const { id, reply } = this.awaited.expect();
    const unanswered = refusal(504, 'the game did not answer, and may or may not have acted on the request');
    const timer = setTimeout(() => this.settle(id, unanswered), PATIENCE_MS).unref();
    game.send({ type: 'inbound', id, request });
    return reply.finally(() => clearTimeout(timer));
  }

  settle(id: number, reply: InboundReply): void {
    this.awaited.settle(id, reply);
  }
}
