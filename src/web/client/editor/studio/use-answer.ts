import { useEffect, useState } from 'preact/hooks';
import type { BuildAction, Reply, RequestName } from '../../../../building/protocol.ts';
import type { BuildSession } from '../build-session.ts';

/** After the first, a question waits for a pause in the typing. */
const PAUSE_MS = 400;

/** The game's latest answer. It is asked again when the question changes, or any of `inputs`. */
export function useAnswer<Name extends RequestName>(
  session: BuildSession,
  action: BuildAction<Name> | undefined,
  inputs: unknown[] = [],
): (Reply<Name> & { isStale: boolean }) | undefined {
  const question = JSON.stringify(action);
  const [answer, setAnswer] = useState<{ question: string; reply: Reply<Name> }>();
  useEffect(() => {
    if (!action) return;
    let isWanted = true;
    const ask = () => session.ask(action).then((reply) => isWanted && setAnswer({ question, reply }));
    const timer = setTimeout(ask, answer ? PAUSE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question, session.openings, ...inputs]);
  return answer && { ...answer.reply, isStale: answer.question !== question };
}
