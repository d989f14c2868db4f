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

/** As in the prompt. */
const SHORT_NAMES = { Health: 'HP', Mana: 'M', Moves: 'MV', XP: 'XP', Enemy: 'Foe' };

interface GaugeProps {
  name: keyof typeof SHORT_NAMES;
  whose?: string;
  value?: number;
  max?: number;
}

export function Gauge({ name, whose, value, max }: GaugeProps) {
  if (value === undefined || !max) return null;
  return (
    <div
      class={`gauge ${name.toLowerCase()}`}
      role="meter"
      aria-label={whose ? `${name} of ${whose}` : name}
      aria-valuenow={value}
      aria-valuemax={max}
    >
      <span class="name">{name}</span>
      <span class="short-name">{SHORT_NAMES[name]}</span>
      <span class="amount">
        {value}/{max}
      </span>
      <span class="track">
        <span style={{ width: `${Math.max(0, Math.min(100, (100 * value) / max))}%` }} />
      </span>
    </div>
  );
}
