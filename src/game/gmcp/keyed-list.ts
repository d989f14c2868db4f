import type { Player } from '../../world/player.ts';

/** One client's copy of a short list: sent whole once, and then as the entries that come, change and go. */
export class KeyedList<Entry extends object> {
  private shown: Map<unknown, string> | undefined;

  constructor(
    private readonly player: Player,
    private readonly names: { package: string; whole: string; key: keyof Entry },
  ) {}

  show(entries: readonly Entry[]): void {
    const { shown: before, names } = this;
    if (before?.size === 0 && entries.length === 0) return;
    const shown = new Map(entries.map((entry) => [entry[names.key] as unknown, JSON.stringify(entry)]));
    this.shown = shown;
    if (!before) return this.send(names.whole, entries);
    for (const key of before.keys()) if (!shown.has(key)) this.send('Remove', key);
    for (const entry of entries) {
      const key = entry[names.key];
      if (before.get(key) !== shown.get(key)) this.send(before.has(key) ? 'Update' : 'Add', entry);
    }
  }

  private send(verb: string, data: unknown): void {
    this.player.link?.sendData(`${this.names.package}.${verb}`, data);
  }
}
