/** GMCP's Char.Login, by which a client logs in with the name and password that it has stored. */
import * as z from 'zod';
import { UserError } from '../base/problem.ts';
import { playerName } from '../world/player.ts';
import type { Login } from './login.ts';
import type { Roster } from '../store/roster.ts';
import type { Session } from './session.ts';

const credentialsSchema = z.object({ account: z.string().min(1), password: z.string().min(1) });

export class CredentialLogin {
  constructor(
    private readonly roster: Roster,
    private readonly login: Login,
  ) {}

  /** Takes a GMCP message from a session that is not yet playing. The text login goes on unless this succeeds. */
  async receive(session: Session, name: string, data: unknown): Promise<void> {
    if (/^core\.supports\.(set|add)$/i.test(name) && /"char\.login\b/i.test(JSON.stringify(data ?? ''))) {
      session.sendData('Char.Login.Default', { type: ['password-credentials'] });
    }
    if (name.toLowerCase() !== 'char.login.credentials' || !session.awaitsAnswer) return;
    // Empty credentials mean that the player will type them.
    const credentials = credentialsSchema.safeParse(data).data;
    if (!credentials) return;
    session.router.secrets.remember(credentials.password);
    const attempt = this.attempt(session, credentials.account, credentials.password);
    session.holdUntil(attempt);
    await attempt;
  }

  private async attempt(session: Session, account: string, password: string): Promise<void> {
    const name = playerName(account);
    try {
      if (!name || !this.roster.has(name) || !(await this.login.checkPassword(session, name, password))) {
        throw new UserError('That name and password are not right.');
      }
      this.login.enter(session, name, () => this.succeed(session));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      session.sendData('Char.Login.Result', { success: false, message: error.message });
    }
  }

  private succeed(session: Session): void {
    session.router.forgetQuestions();
    session.sendData('Char.Login.Result', { success: true });
  }
}
