import { useState } from 'preact/hooks';
import type { RoomData } from '../../../content/areas/schema.ts';
import { DIRECTIONS, type Direction } from '../../../content/vocabulary.ts';

/** A link that waits for its far end. */
export interface LinkPlan {
  direction: Direction;
  back: boolean;
}

interface ExitMakerProps {
  room: RoomData;
  onDig(direction: Direction): void;
  /** Without a vnum, the far end is to be picked on the map. */
  onLink(plan: LinkPlan, to?: number): void;
}

export function ExitMaker({ room, onDig, onLink }: ExitMakerProps) {
  const [wanted, setWanted] = useState('');
  const [to, setTo] = useState('');
  const [back, setBack] = useState(true);
  const free = DIRECTIONS.filter((direction) => !room.exits[direction]);
  const direction = free.find((candidate) => candidate === wanted) ?? free[0];
  if (!direction) return null;

  const link = (event: Event) => {
    event.preventDefault();
    onLink({ direction, back }, to === '' ? undefined : Number(to));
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
      <button type="button" onClick={() => onDig(direction)}>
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
