import type { MapTask } from '../content/tasks.ts';
import type { Area } from '../world/area.ts';
import type { Player } from '../world/player.ts';
import { nameOf, RECORD_KINDS } from './names.ts';
import { isAdministrator, mayEdit } from './permissions.ts';
import type { Place, Pointer } from './protocol.ts';

const MOST_FOUND = 30;

function placeOfTask(builder: Player, id: string, owner: string | undefined): Place | undefined {
  if (!owner) return isAdministrator(builder) ? { kind: 'text', id: `lua:tasks/${id}.lua` } : undefined;
  const area = builder.world.areaNamed(owner);
  return area && mayEdit(builder, area) ? { kind: 'text', id: `task:${id}`, area: area.file } : undefined;
}

/** The rooms, mobs, objects and tasks that have all the words, or the vnum. An exact match comes first, then the builder's own. */
export function search(builder: Player, open: Area, tasks: readonly MapTask[], text: string): Pointer[] {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  const ranked: (Pointer & { rank: number })[] = [];
  function consider(key: string, name: string, more: string, distance: number, point: () => Pointer): void {
    const known = `${name} ${more}`.toLowerCase();
    if (!words.every((word) => key.startsWith(word) || known.includes(word))) return;
    const isExact = words.includes(key) || name.toLowerCase() === words.join(' ');
    ranked.push({ ...point(), rank: isExact ? distance : 3 + distance });
  }

  for (const { id, name, area } of tasks)
    consider(id, name, `task ${id}`, 0, () => ({
      label: name,
      detail: `task ${id}`,
      place: placeOfTask(builder, id, area),
    }));
  for (const area of builder.world.areas.values()) {
    const { data, file } = area;
    const isOwn = mayEdit(builder, area);
    for (const kind of RECORD_KINDS) {
      for (const [key, record] of Object.entries<object>(data[`${kind}s`])) {
        const vnum = Number(key);
        const label = nameOf(data, kind, vnum) ?? '';
        const keywords = 'keywords' in record ? String(record.keywords) : '';
        consider(key, label, `${kind} ${keywords}`, area === open ? 0 : isOwn ? 1 : 2, () => ({
          label,
          detail: `${kind} ${vnum}${area === open ? '' : ` in ${file}`}`,
          place: isOwn ? { kind, vnum, area: file } : undefined,
        }));
      }
    }
  }
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_FOUND)
    .map(({ label, detail, place }) => ({ label, detail, place }));
}
