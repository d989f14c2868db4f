import { LEVEL } from '../content/vocabulary.ts';
import type { Player } from '../world/player.ts';

/** Shows those of the game's pages of news that are for this player. `nmotd` is for a new character, in place of `motd`. */
export function showMessageOfTheDay(player: Player, { isNew = false } = {}): void {
  const { help } = player.world.rulebook;
  const pages = [
    player.trust >= LEVEL.immortal && help.get('imotd'),
    player.level === LEVEL.avatar && help.get('amotd'),
    (isNew && help.get('nmotd')) || help.get('motd'),
  ];
  const texts = pages.flatMap((page) =>
    page && page.level <= player.trust ? `${page.text.trimEnd()}&D` : [],
  );
  player.world.events.emit('greeting', { player, pages: texts });
  for (const text of texts) player.send(`${text}\n`);
}
