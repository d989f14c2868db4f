import { join } from 'node:path';
import Database from 'better-sqlite3';

/** What a game would find if the one that is running died now: only what has been committed. */
export function afterCrash(folder: string) {
  function read(sql: string, ...values: string[]) {
    const database = new Database(join(folder, 'players', 'players.db'), { readonly: true });
    try {
      return database.prepare(sql).pluck().get(values)?.toString();
    } finally {
      database.close();
    }
  }
  return {
    record: (name: string) => read('SELECT record FROM characters WHERE name = ?', name),
    shared: (key: string) => read('SELECT value FROM script_shared WHERE key = ?', key),
    savedTables: (key: string) =>
      read("SELECT value FROM game_records WHERE kind LIKE '%script_documents' AND key = ?", key),
  };
}
