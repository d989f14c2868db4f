import type { Game } from '../game.ts';
import { Gauge } from './gauges.tsx';

export function Group({ game }: { game: Game }) {
  const members = [...game.sheet.group.values()];
  if (members.length === 0)
    return (
      <p class="empty">You are in no group. Click someone and follow them, and they can add you to theirs.</p>
    );
  return (
    <ul class="listing members">
      {members.map(({ id, name, level, leader, here, ...member }) => (
        <li key={id}>
          <button
            aria-haspopup="dialog"
            onClick={({ currentTarget }) => game.follow({ things: [id] }, currentTarget)}
          >
            {name}{' '}
            <small>
              {[`level ${level}`, leader && 'leader', !here && 'out of sight'].filter(Boolean).join(', ')}
            </small>
          </button>
          <div class="gauges">
            <Gauge name="Health" whose={name} value={member.hp} max={member.maxhp} />
            <Gauge name="Mana" whose={name} value={member.mana} max={member.maxmana} />
            <Gauge name="Moves" whose={name} value={member.mv} max={member.maxmv} />
          </div>
        </li>
      ))}
    </ul>
  );
}
