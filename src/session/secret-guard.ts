import type { Line } from '../net/messages.ts';
import type { Question } from '../world/link.ts';

/** `password` takes this many, and nothing takes more. */
const MOST_SECRETS = 3;

const OBJECTIONS = {
  secret: 'That was typed as a password, and none was being asked for, so it was ignored.',
  ahead: 'What you typed ahead was ignored, in case it was a password.',
  unknown: 'Huh? That was ignored, in case it was a password.',
};

/**
 * Finds the passwords that arrive when no secret question is there to take them. A page marks what was typed in
 * its password field. Telnet cannot, and nothing marks a password that is typed before its prompt.
 */
export class SecretGuard {
  private refusesAhead = false;
  private straysExpected = 0;
  /** Kept for a few lines, since people type a password again when the game is slow. */
  private given: string[] = [];
  private linesSinceSecret = 0;
  private loginPrompt: string | undefined;

  /** Secret questions that the player expects are not coming. */
  expectStrays(): void {
    this.refusesAhead = true;
    this.straysExpected = MOST_SECRETS;
  }

  remember(secret: string): void {
    if (secret !== '') this.given = [secret, ...this.given].slice(0, MOST_SECRETS);
    this.linesSinceSecret = 0;
  }

  /** A line typed ahead to the first question, or to one that is put again, follows a name that was lost or refused. */
  noticeLoginQuestion({ prompt }: Question): void {
    if (prompt === (this.loginPrompt ?? prompt)) this.refusesAhead = true;
    this.loginPrompt = prompt;
  }

  /** For each typed line that no secret question takes. `makesSense` says whether it is an answer or a known command. */
  objectionTo({ text, secret, ahead }: Line, makesSense: () => boolean): string | undefined {
    if (secret) return OBJECTIONS.secret;
    if (ahead && this.refusesAhead) return OBJECTIONS.ahead;
    this.refusesAhead = false;
    if (this.given.includes(text) && (ahead || !makesSense())) return OBJECTIONS.secret;
    if (++this.linesSinceSecret === MOST_SECRETS) this.given = [];
    if (this.straysExpected === 0) return undefined;
    const isStray = !makesSense();
    this.straysExpected = isStray ? this.straysExpected - 1 : 0;
    return isStray ? OBJECTIONS.unknown : undefined;
  }
}
