import { refuse } from '../../rules/refusal.ts';
import type { Outbox, Queue } from '../../store/outbox.ts';
import { escapeMarkup, unescapeMarkup } from '../../text/markup.ts';
import { counted } from '../../text/words.ts';
import { LEVEL } from '../../content/vocabulary.ts';
import type { Command } from '../command.ts';
import { RANK, staffCommand } from './authority.ts';

const MOST_SHOWN = 20;
const LONGEST_SHOWN = 200;

function outlook(outbox: Outbox, name: string, { notBefore, next }: Queue, now: number): string {
  if (!outbox.has(name)) return ' It is no longer in the settings.';
  if (notBefore === Infinity) return ` Stopped until: outbox retry ${name}`;
  return next && notBefore > now ? ` Next try in ${Math.ceil((notBefore - now) / 1000)} s.` : '';
}

function summary(outbox: Outbox, name: string, queue: Queue, now: number): string {
  const { posts, refused, sent, error, isFull } = queue;
  const counts = `${posts.size - refused.length} waiting, ${refused.length} refused, ${sent} sent since the last start`;
  const trouble = `${isFull ? ' The queue is full.' : ''}${error ? ` The last try failed, since ${error}.` : ''}`;
  return escapeMarkup(`${name}: ${counts}.${trouble}${outlook(outbox, name, queue, now)}`);
}

function listPosts({ posts }: Queue): string[] {
  return [...posts.values()].slice(0, MOST_SHOWN).map(({ body, refusal }) => {
    const text = body.slice(0, LONGEST_SHOWN).replace(/\p{Cc}/gu, ' ');
    return escapeMarkup(`  ${refusal ? `(refused: ${refusal}) ` : ''}${text}`);
  });
}

export function outboxCommand(outbox: Outbox): Command {
  return staffCommand(RANK.immortal, {
    name: 'outbox',
    usage: ['', 'ENDPOINT', 'retry ENDPOINT', 'clear ENDPOINT'],
    help: "See how scripts' posts to each endpoint are faring. An administrator can read the oldest, have them all tried again now, or throw them away.",
    typedOnly: true,
    run({ actor, text, interpreter }) {
      const now = actor.world.clock.now();
      if (text === '') {
        const lines = [...outbox.queues].map(([name, queue]) => summary(outbox, name, queue, now));
        return actor.send(lines.join('\n') || 'The settings name no endpoints.');
      }
      // A post may quote anything that the operator's scripts hear.
      if (interpreter.trustOf(actor) < LEVEL.maximum) refuse('Only an administrator may do more than look.');
      const [, verb, name = ''] =
        /^(?:(retry|clear)\s+)?(.*)$/s.exec(unescapeMarkup(text).toLowerCase()) ?? [];
      const queue = outbox.queues.get(name) ?? refuse('There is no such endpoint. Type outbox for a list.');
      if (!verb) return actor.send([summary(outbox, name, queue, now), ...listPosts(queue)].join('\n'));
      actor.send(`${verb === 'retry' ? 'Trying' : 'Threw away'} ${counted(queue.posts.size, 'post')}.`);
      if (verb === 'retry') outbox.retry(queue);
      else outbox.clear(queue);
    },
  });
}
