import { OUTBOX_LIMITS } from '../../store/outbox.ts';
import { LuaTable } from '../../vm/index.ts';
import { type Call, raise } from '../door/call.ts';
import { declare, type Parameter, type Topic } from '../door/declare.ts';
import { action } from '../door/door.ts';
import { expecting } from '../door/expectations.ts';
import { anything, optional, table, text } from '../door/parameters.ts';
import { decodeJson, encodeJson, JSON_LIMITS, JSON_OBJECTS } from './json-codec.ts';

const WORK_PER_POST = 2000;

const charging =
  ({ lua }: Call) =>
  (work: number) =>
    lua.charge(work);

const postable: Parameter<LuaTable | string> = {
  type: 'table|string',
  read(args) {
    const value = args.take();
    return value instanceof LuaTable || typeof value === 'string' ? value : args.expected('table or string');
  },
};

const post = action({ work: WORK_PER_POST }, (call, endpoint: string, data: LuaTable | string) => {
  if (!call.authority.isFull) raise('only the scripts in lua/ may post to the outside');
  call.services.outbox.add(endpoint, typeof data === 'string' ? data : encodeJson(data, charging(call)));
});

export const outside: Topic = {
  title: 'The outside',
  functions: [
    declare({
      name: 'post',
      params: { endpoint: expecting(text, { name: 'endpoint' }), data: postable },
      states: ['character', 'mud'],
      doc: `Queues a post to an endpoint that the settings name. A table goes as JSON and a string as it is, of at most ${OUTBOX_LIMITS.postBytes / 1024} KiB. It is saved with whatever else the call changes, and only then sent. An error if the queue is full. For the scripts in lua/ only.`,
      run: (call, { endpoint, data }) => post(call, endpoint, data),
    }),
    declare({
      name: 'endpoint',
      params: { name: text },
      returns: 'mud.Endpoint?',
      doc: 'How the queue of an endpoint stands, or nil if the settings do not name it or the script may not post.',
      run({ services: { outbox }, authority }, { name }) {
        const queue = authority.isFull && outbox.has(name) ? outbox.queues.get(name) : undefined;
        return queue ? { waiting: queue.posts.size, is_full: queue.isFull, error: queue.error } : null;
      },
    }),
    declare({
      library: 'json',
      name: 'decode',
      params: { text },
      returns: 'any',
      doc: `The value that JSON text holds. Null is nil, but in a list it is \`json.null\`. An error if it is not JSON, or has more than ${JSON_LIMITS.bytes / 1024} KiB, ${JSON_LIMITS.values} values or ${JSON_LIMITS.depth} levels.`,
      run: (call, { text }) => decodeJson(text, call.script.state, charging(call)),
    }),
    declare({
      library: 'json',
      name: 'encode',
      params: { value: anything },
      returns: 'string',
      doc: 'Plain data as JSON, within the same limits. A table with the keys 1 to n, or none, is a list. Any other is an object.',
      run: (call, { value }) => encodeJson(value, charging(call)),
    }),
    declare({
      library: 'json',
      name: 'object',
      params: { fields: optional(table) },
      returns: 'table',
      doc: 'Marks a table, by default a new one, to be encoded as `{}` while it is empty, and returns it. An empty object that was decoded is marked already.',
      run({ script }, { fields = script.state.newTable() }) {
        JSON_OBJECTS.add(fields);
        return fields;
      },
    }),
  ],
};
