import type { ApiFunction } from '../../door/declare.ts';
import { asking } from './asking.ts';
import { METHOD_PREFIX } from './declare.ts';
import { moving } from './moving.ts';
import { people } from './people.ts';
import { telling } from './telling.ts';
import { things } from './things.ts';

export const METHODS: readonly ApiFunction[] = [...telling, ...moving, ...things, ...people, ...asking];

export const methodName = ({ name }: ApiFunction) => name.slice(METHOD_PREFIX.length);
export const BOUND_METHODS = new Map(METHODS.map((method) => [methodName(method), method.bound]));
