import { messageOf } from '../base/problem.ts';
import type { Storage } from '../store/storage.ts';
import { escapeMarkup } from '../text/markup.ts';
import { ScriptError } from '../vm/index.ts';
import { type InboundReply, type InboundRequest, refusal } from '../web/inbound.ts';
import { decodeJson, encodeJson } from './library/json-codec.ts';
import type { Script } from './states/script.ts';

const HOOK = 'received_request';

function fireHook(script: Script | undefined, { name, body }: InboundRequest): InboundReply {
  if (!script?.hearersOf(HOOK).length) return refusal(404, `no script listens to ${HOOK}`);
  const { runner, state } = script;
  let faultIs = 400;
  try {
    const data = body.trim() === '' ? undefined : decodeJson(body, state, () => {}, escapeMarkup);
    faultIs = 500;
    const errorsBefore = runner.reports.errors;
    runner.beginStep();
    const [result] = script.fire(HOOK, [name, data]).results;
    if (runner.reports.errors > errorsBefore) return refusal(500, "a script failed: see the game's log");
    return result === undefined ? { status: 204 } : { status: 200, body: encodeJson(result, () => {}) };
  } catch (error) {
    if (error instanceof ScriptError) return refusal(faultIs, error.message);
    throw error;
  }
}

/** Gives a request that bore the secret to the MUD-wide state. Success is reported only once what it changed is saved. */
export async function answerRequest(
  script: Script | undefined,
  storage: Storage,
  request: InboundRequest,
): Promise<InboundReply> {
  const reply = fireHook(script, request);
  if (reply.status >= 300) return reply;
  return storage.checkpoints.save().then(
    () => reply,
    (error) => refusal(507, `the request was acted on, but is not yet saved: ${messageOf(error)}`),
  );
}
