/** Asking questions from async code. */
import type { Link } from '../world/link.ts';
import { SHORTEST_PASSWORD } from '../world/player.ts';

/** Ends a dialogue whose connection is gone or is being sent away. */
export class Hangup extends Error {}

export function ask(link: Link, prompt: string, { secret = false } = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    link.ask({
      prompt,
      secret,
      answer: (line) => resolve(secret ? line : line.trim()),
      abandon: () => reject(new Hangup()),
    });
  });
}

/** Asks until `read` makes something of the answer. Any other gets the hint, unless it is an `aside`, which answers itself. */
export async function askUntil<Answer>(
  link: Link,
  prompt: string,
  read: (line: string) => Answer | undefined,
  hint: string,
  aside?: (line: string) => boolean,
): Promise<Answer> {
  for (;;) {
    const line = await ask(link, prompt);
    const answer = read(line);
    if (answer !== undefined) return answer;
    if (!aside?.(line)) link.write(`${hint}\n`);
  }
}

export async function askNewPassword(link: Link): Promise<string> {
  for (;;) {
    const password = await ask(link, 'Choose a password: ', { secret: true });
    if (password.length < SHORTEST_PASSWORD)
      link.write(`It needs at least ${SHORTEST_PASSWORD} characters.\n`);
    else if (password === (await ask(link, 'Type the password again: ', { secret: true }))) return password;
    else link.write('Those did not match.\n');
  }
}
