import type { Pursuit } from './pursuit.ts';

/** Each bot counts upwards in its title and saves. No count that was answered with "Saved." may be lost. */
export function acknowledgedSaves(): Pursuit {
  const acknowledged = new Map<string, number>();
  let count = 0;
  return {
    weight: 2,
    signs: [/Saved\./],
    async act({ name, client }) {
      const mine = ++count;
      client.type(`title number ${mine}`);
      const sent = client.raw.length;
      client.type('save');
      // `command` would clean up the whole transcript at each packet, which costs more than the game does.
      await client.until(() => client.raw.includes('Saved.', sent));
      acknowledged.set(name, mine);
    },
    audit: ({ world }) =>
      [...acknowledged].flatMap(([name, least]) => {
        const { title } = world.findPlayer(name)!.profile;
        return Number(/\d+/.exec(title)) >= least ? [] : `${name} was saved at ${least}, but has "${title}"`;
      }),
  };
}
