import type { Delivery } from '../../net/transport.ts';
import { escapeMarkup } from '../../text/markup.ts';
import type { AreaEntry } from '../../building/protocol.ts';
import { Atlas } from './atlas.ts';
import { Connection, type ConnectionListener } from './connection.ts';
import { Observable } from './observable.ts';
import * as packages from './packages.ts';
import { Scrollback } from './scrollback.ts';
import { Walker } from './walker.ts';

/** All that the page knows of the game, and the ways in which it can act. */
export class Game extends Observable implements ConnectionListener {
  readonly connection = new Connection(this);
  readonly transcript = new Scrollback();
  readonly chat = new Scrollback();
  readonly atlas = new Atlas();
  private readonly walker = new Walker((line) => this.send(line));

  name = '';
  prompt = '';
  secret = false;
  colour = true;
  character?: packages.CharacterStatus;
  vitals: packages.Vitals = {};
  tasks: packages.Task[] = [];
  buildableAreas: AreaEntry[] = [];
  /** Set by the map editor while it is open. */
  onBuildNotice?: (name: string, data: unknown) => void;

  type(line: string): void {
    this.walker.stop();
    this.send(line);
  }

  walkTo(vnum: number): void {
    const route = this.atlas.routeTo(vnum);
    if (route) this.walker.follow(route);
    else this.note('You know no way there from here.');
  }

  welcomed(name: string, missed: boolean): void {
    this.name = document.title = name;
    if (missed) this.note('Some text was lost while you were away.');
  }

  statusChanged(): void {
    this.changed();
  }

  delivered(delivery: Delivery): void {
    switch (delivery.type) {
      case 'output':
        if (delivery.text) this.transcript.add(delivery.text);
        this.prompt = delivery.prompt ?? this.prompt;
        break;
      case 'secret':
        this.secret = delivery.hidden;
        break;
      case 'preferences':
        this.colour = delivery.colour;
        break;
      case 'gmcp':
        this.receive(delivery.name, delivery.data);
    }
    this.changed();
  }

  private receive(name: string, data: unknown): void {
    if (name === 'Char.Vitals') {
      this.vitals = packages.vitalsSchema.safeParse(data).data ?? this.vitals;
    } else if (name === 'Char.Status') {
      this.character = packages.statusSchema.safeParse(data).data ?? this.character;
      if (this.character) this.atlas.belongTo(this.character.name);
    } else if (name === 'Char.Tasks') {
      this.tasks = packages.tasksSchema.parse(data);
    } else if (name === 'Comm.Channel.Text') {
      const message = packages.channelTextSchema.safeParse(data).data;
      if (message) this.chat.add(message.text);
    } else if (name === 'Room.Info') {
      const room = packages.roomInfoSchema.safeParse(data).data;
      if (room) this.arrive(room);
    } else if (name.startsWith('Build.')) {
      if (name === 'Build.Areas') this.buildableAreas = packages.areaListSchema.parse(data);
      this.onBuildNotice?.(name, data);
    }
  }

  private arrive(room: packages.RoomInfo): void {
    const moved = room.num !== this.atlas.here?.num;
    this.atlas.arrive(room);
    // The rest of this batch describes the room, and belongs above the next step.
    if (moved) queueMicrotask(() => this.walker.arrived(room.num));
  }

  private send(line: string): void {
    this.transcript.add(this.secret ? this.prompt : `${this.prompt}&Y${escapeMarkup(line)}`, 'echo');
    this.prompt = '';
    this.connection.send({ type: 'line', text: line });
    this.changed();
  }

  private note(text: string): void {
    this.transcript.add(text, 'note');
    this.changed();
  }
}
