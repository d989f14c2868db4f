import { appendTo } from '../../../base/grouping.ts';
import { MOST_ALIKE } from '../../../text/marks.ts';
import type { Game } from '../game.ts';
import type { Item } from '../packages.ts';

export function Items({ game }: { game: Game }) {
  const { items, status } = game.sheet;
  const own = [...items.inv.values()];
  const isInUse = ({ attrib }: Item) => /[lw]/.test(attrib);
  return (
    <div class="listing">
      <Things game={game} heading="On the ground" items={[...items.room.values()]} />
      <Things game={game} heading="Carried" items={own.filter((item) => !isInUse(item))} />
      <Things game={game} heading="In use" items={own.filter(isInUse)} />
      <p class="purse">Gold: {status?.gold ?? 0}</p>
    </div>
  );
}

function Things({ game, heading, items }: { game: Game; heading: string; items: Item[] }) {
  if (items.length === 0) return null;
  const heaps = new Map<string, number[]>();
  for (const { name, id } of items) appendTo(heaps, name, id);
  return (
    <>
      <h3>{heading}</h3>
      <ul>
        {Array.from(heaps, ([name, ids]) => (
          <li key={name}>
            <button
              aria-haspopup="dialog"
              onClick={({ currentTarget }) =>
                game.follow({ things: ids.slice(0, MOST_ALIKE) }, currentTarget)
              }
            >
              {name} {ids.length > 1 && `(${ids.length})`}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
