import type { Vitals } from '../packages.ts';

export function Gauges({ vitals }: { vitals: Vitals }) {
  return (
    <div class="gauges">
      <Gauge name="Health" value={vitals.hp} max={vitals.maxhp} />
      <Gauge name="Mana" value={vitals.mp} max={vitals.maxmp} />
      <Gauge name="Moves" value={vitals.mv} max={vitals.maxmv} />
      {vitals.enemypct === undefined ? (
        <Gauge name="XP" value={vitals.xp} max={vitals.maxxp} />
      ) : (
        <Gauge name="Enemy" value={vitals.enemypct} max={100} />
      )}
    </div>
  );
}

function Gauge({ name, value, max }: { name: string; value?: number; max?: number }) {
  if (value === undefined || !max) return null;
  return (
    <div
      class={`gauge ${name.toLowerCase()}`}
      role="meter"
      aria-label={name}
      aria-valuenow={value}
      aria-valuemax={max}
    >
      <span>{name}</span>
      <span class="amount">
        {value}/{max}
      </span>
      <span class="track">
        <span style={{ width: `${Math.max(0, Math.min(100, (100 * value) / max))}%` }} />
      </span>
    </div>
  );
}
