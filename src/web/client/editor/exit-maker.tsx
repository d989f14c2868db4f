import { createContext } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { RoomData } from '../../../content/areas/schema.ts';
import { DIRECTIONS, type Direction } from '../../../content/vocabulary.ts';
import type { BuildSession } from './build-session.ts';

/** A link that waits for its far end. */
interface LinkPlan {
  direction: Direction;
  back: boolean;
}

/** Digs and links from the selected room, for the map and the form alike. */
export function useDigging(session: BuildSession) {
  const [linking, setLinking] = useState<LinkPlan>();
  const { room = 0 } = session.navigation.at.selected;
  return {
    linking,
    cancel: () => setLinking(undefined),
    async dig(direction: Direction) {
      const { at } = session.navigation;
      const reply = await session.request({ do: 'dig', room, direction });
      const isTyping = document.activeElement?.matches('input, textarea');
      if (reply.ok && !isTyping && session.navigation.at === at)
        await session.go({ kind: 'room', vnum: reply.vnum });
    },
    /** Without a vnum, the far end is to be picked on the map. */
    link(plan: LinkPlan, to?: number) {
      setLinking(to === undefined ? plan : undefined);
      if (to !== undefined) void session.request({ do: 'link', room, to, ...plan });
    },
  };
}

export const DiggingContext = createContext<ReturnType<typeof useDigging> | undefined>(undefined);

export function ExitMaker({ room }: { room: RoomData }) {
  const digging = useContext(DiggingContext);
  const [wanted, setWanted] = useState('');
  const [to, setTo] = useState('');
  const [back, setBack] = useState(true);
  const free = DIRECTIONS.filter((direction) => !room.exits[direction]);
  const direction = free.find((candidate) => candidate === wanted) ?? free[0];
  if (!direction) return null;

  const link = (event: Event) => {
    event.preventDefault();
    digging?.link({ direction, back }, to === '' ? undefined : Number(to));
    setTo('');
  };
  return (
    <form class="buttons" onSubmit={link}>
      <select
        aria-label="Direction of the new exit"
        value={direction}
        onChange={(event) => setWanted(event.currentTarget.value)}
      >
        {free.map((word) => (
          <option value={word}>{word}</option>
        ))}
      </select>
      <button type="button" class="once" onClick={() => digging?.dig(direction)}>
        Dig
      </button>
      <button>Link</button>
      <input
        aria-label="Room to link to"
        placeholder="to vnum"
        list="room-vnums"
        pattern="\d+"
        size={7}
        value={to}
        onInput={(event) => setTo(event.currentTarget.value)}
      />
      <label>
        <input type="checkbox" checked={back} onChange={(event) => setBack(event.currentTarget.checked)} />{' '}
        both ways
      </label>
    </form>
  );
}
