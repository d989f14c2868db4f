/** Takes the editor's requests, and hands each to whoever has declared it. */
import * as z from 'zod';
import { UserError } from '../base/problem.ts';
import { checkValue, formatFault } from '../content/schema-faults.ts';
import { LEVEL } from '../content/vocabulary.ts';
import type { Table } from '../store/tables.ts';
import type { Area } from '../world/area.ts';
import { isImmortal, type Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { Conflict } from './merge.ts';
import { requireEditable } from './permissions.ts';
import type { Answer, BuildNotices, BuildRequests, Reply, RequestName } from './protocol.ts';

const MOST_REMEMBERED = 20;

const requestSchema = z.object({
  id: z.string().max(40),
  area: z.string(),
  action: z.looseObject({ do: z.string() }),
});
type Request = z.output<typeof requestSchema>;

/** The answers to a builder's latest changes. */
export const answersSchema = z.array(z.looseObject({ id: z.string() }));

/** Who asks, and the area that they have open. They may change it. */
export interface Asker {
  builder: Player;
  area: Area;
}

/** Throws a UserError to refuse. */
type Perform<Name extends RequestName> = (
  asker: Asker,
  asks: BuildRequests[Name]['asks'],
) => Answer<Name> | Promise<Answer<Name>>;

interface Handler {
  isChange: boolean;
  perform(asker: Asker, action: unknown): object | Promise<object>;
}

export function notify<Name extends keyof BuildNotices>(
  player: Player,
  name: Name,
  data: BuildNotices[Name],
): void {
  player.link?.sendData(name, data);
}

export class EditorRequests {
  private readonly handlers = new Map<string, Handler>();
  private readonly underWay = new Set<string>();

  constructor(
    private readonly world: World,
    private readonly answers: Table<z.output<typeof answersSchema>>,
    private readonly onFault: (error: unknown) => void,
  ) {
    world.events.on('data_received', ({ player, name, data }) => {
      const request = name === 'Build.Request' && isImmortal(player) && requestSchema.safeParse(data).data;
      if (request) void this.answer(player, request);
    });
  }

  /** Declares a request that is made once, however often it is sent, and is answered when a crash cannot undo it. */
  onChange<Name extends RequestName>(
    name: Name,
    schema: z.ZodType<BuildRequests[Name]['asks']>,
    perform: Perform<Name>,
  ): void {
    this.declare(name, schema, perform, true);
  }

  /** Declares a request that does no harm if it is repeated. */
  onQuery<Name extends RequestName>(
    name: Name,
    schema: z.ZodType<BuildRequests[Name]['asks']>,
    perform: Perform<Name>,
  ): void {
    this.declare(name, schema, perform, false);
  }

  private declare<Name extends RequestName>(
    name: Name,
    schema: z.ZodType<BuildRequests[Name]['asks']>,
    perform: Perform<Name>,
    isChange: boolean,
  ): void {
    this.handlers.set(name, {
      isChange,
      perform(asker, action) {
        const { data, faults } = checkValue(schema, action);
        if (data === undefined) throw new UserError(faults.map(formatFault).join('\n'));
        return perform(asker, data);
      },
    });
  }

  private async answer(builder: Player, request: Request): Promise<void> {
    const { id } = request;
    const key = `${builder.name} ${id}`;
    if (this.underWay.has(key)) return;
    this.underWay.add(key);
    let reply: Reply;
    try {
      reply = { ok: true, ...(await this.perform(builder, request)) };
    } catch (error) {
      const isExpected = error instanceof UserError;
      const message = isExpected ? error.message : 'That could not be done. The fault has been logged.';
      reply = { ok: false, message, conflict: error instanceof Conflict };
      if (!isExpected) this.onFault(error);
    }
    this.underWay.delete(key);
    notify(builder, 'Build.Reply', { ...reply, id });
  }

  private async perform(builder: Player, { id, area: file, action }: Request): Promise<object> {
    const handler = this.handlers.get(action.do);
    if (!handler) throw new UserError(`The game knows no "${action.do}". Reload the page.`);
    const earlier = () => this.answers.get(builder.name) ?? [];
    let answer: object | undefined = earlier().find((given) => given.id === id);
    if (!answer) {
      const result = handler.perform(this.admit(builder, file), action);
      if (!handler.isChange) return result;
      // With no wait between them, the change and the note of it are saved together.
      answer = result instanceof Promise ? ((await result) as object) : result;
      this.answers.set(builder.name, [...earlier().slice(1 - MOST_REMEMBERED), { ...answer, id }]);
    }
    await this.answers.save(builder.name).catch((cause: unknown) => {
      throw new UserError(`That is done, but would not outlast a crash, as the disk fails: ${String(cause)}`);
    });
    return answer;
  }

  private admit(builder: Player, file: string): Asker {
    const found = { name: 'redit', trust: LEVEL.immortal };
    const command = { character: builder, command: found.name, text: '', found, secret: false };
    if (!this.world.events.allows('commanding', command)) throw new UserError('You may not build just now.');
    const area = this.world.areas.get(file);
    if (!area) throw new UserError('There is no such area.');
    requireEditable(builder, area);
    return { builder, area };
  }
}
