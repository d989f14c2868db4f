import { abilityHooks } from '../hooks/abilities.ts';
import { actionHooks } from '../hooks/actions.ts';
import { companyHooks } from '../hooks/company.ts';
import type { Hook } from './declare.ts';
import { fightHooks } from './fights.ts';
import { followerHooks } from '../hooks/followers.ts';
import { itemHooks } from './items.ts';
import { mudWideHooks } from '../hooks/mud-wide.ts';
import { presenceHooks } from './presence.ts';

export const HOOKS: readonly Hook[] = [
  ...presenceHooks,
  ...actionHooks,
  ...itemHooks,
  ...fightHooks,
  ...abilityHooks,
  ...companyHooks,
  ...followerHooks,
  ...mudWideHooks,
];

export const isHook = (state: Hook['state'], name: string) =>
  HOOKS.some((hook) => hook.name === name && hook.state === state);
