import { withGameDatabase } from '../../src/store/accounts.ts';
import type { TestGame } from '../support/game.ts';

/** Restarts a game with these records in its database, as an earlier run would have left them. */
export async function storeRecords(game: TestGame, kind: string, records: Record<string, object>) {
  await game.stop();
  withGameDatabase(game.folder, (db) => {
    const insert = db.prepare('INSERT INTO game_records (kind, key, value) VALUES (?, ?, ?)');
    db.transaction(() => {
      for (const [key, value] of Object.entries(records)) insert.run(kind, key, JSON.stringify(value));
    })();
  });
  return game.restart();
}
