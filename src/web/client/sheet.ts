import * as packages from './packages.ts';

/** What the panes show of the character. */
export class Sheet {
  status?: packages.CharacterStatus;
  vitals: packages.Vitals = {};
  tasks: packages.Task[] = [];
  readonly items = { inv: new Map<number, packages.Item>(), room: new Map<number, packages.Item>() };
  group = new Map<number, packages.Member>();

  receive(name: string, data: unknown): void {
    switch (name) {
      case 'Char.Vitals':
        this.vitals = packages.vitalsSchema.safeParse(data).data ?? this.vitals;
        return;
      case 'Char.Status':
        this.status = packages.statusSchema.safeParse(data).data ?? this.status;
        return;
      case 'Char.Tasks':
        this.tasks = packages.tasksSchema.parse(data);
        return;
      case 'Char.Items.List': {
        const list = packages.itemListSchema.safeParse(data).data;
        if (list) this.items[list.location] = byId(list.items);
        return;
      }
      case 'Char.Items.Add':
      case 'Char.Items.Update':
      case 'Char.Items.Remove': {
        const change = packages.itemChangeSchema.safeParse(data).data;
        if (!change) return;
        if (name === 'Char.Items.Remove') this.items[change.location].delete(change.item.id);
        else this.items[change.location].set(change.item.id, change.item);
        return;
      }
      case 'Group.Set':
        this.group = byId(packages.groupSchema.parse(data));
        return;
      case 'Group.Add':
      case 'Group.Update':
        for (const member of packages.groupSchema.parse([data])) this.group.set(member.id, member);
        return;
      case 'Group.Remove':
        this.group.delete(Number(data));
    }
  }
}

function byId<Entry extends { id: number }>(entries: Entry[]): Map<number, Entry> {
  return new Map(entries.map((entry) => [entry.id, entry]));
}
