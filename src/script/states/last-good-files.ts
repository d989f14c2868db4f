import { snapshotSchema, type ScriptFiles, Snapshot, type SnapshotRecord } from '../../lua-files/files.ts';
import type { Storage } from '../../store/storage.ts';
import type { Table } from '../../store/tables.ts';

const KEY = 'characters';

/** The files as they were when a character's scripts last loaded, even before a reboot. At first, as the game found them. */
export class LastGoodFiles {
  files: Snapshot;
  private proven = false;
  private readonly records: Table<SnapshotRecord>;

  constructor(
    private readonly disk: ScriptFiles,
    storage: Storage,
  ) {
    this.records = storage.table('last_good_scripts', snapshotSchema);
    this.files = new Snapshot(disk);
    const record = this.records.get(KEY);
    if (record) this.files.restore(record);
    else this.files.readAll();
    this.files.finish();
  }

  newSnapshot(): Snapshot {
    return new Snapshot(this.disk);
  }

  /** Different characters may load different files, so each success adds to those before. */
  accept(loaded: Snapshot): void {
    if (!this.proven) this.files = new Snapshot(this.disk);
    this.proven = true;
    this.files.finish();
    const isNews = !this.files.includes(loaded);
    loaded.drainInto(this.files);
    if (isNews) this.records.set(KEY, this.files.toRecord());
  }
}
