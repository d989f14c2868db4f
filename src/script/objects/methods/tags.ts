/** Tags, on a character, a room or an item, be it in a vault. */

import { TAG_LIMITS } from '../../../rules/tags.ts';
import { liveTags, type Tagged } from '../../../world/tags.ts';
import { raise } from '../../door/call.ts';
import { changeTag } from '../../door/item-actions.ts';
import { number, optional, text } from '../../door/parameters.ts';
import { fromTagValue, tagValue } from '../tag-values.ts';
import { method, type MethodCall } from './declare.ts';

const WORK_PER_TAG = 5;

const tagged = ({ self }: MethodCall) => ('tags' in self ? (self as Tagged) : raise('it cannot have tags'));

export const tags = [
  method({
    name: 'tag',
    params: { name: text },
    returns: 'any',
    doc: 'A copy of what `set_tag` noted on it, or nil.',
    needsNoRoom: true,
    run(call, { name }) {
      const thing = tagged(call);
      call.lua.charge(thing.tags.length * WORK_PER_TAG);
      const tag = liveTags(thing, call.world.clock.now()).find((each) => each.name === name);
      return tag ? fromTagValue(tag.value) : null;
    },
  }),
  method({
    name: 'set_tag',
    params: { name: text, value: tagValue, seconds: optional(number) },
    doc: `Notes a copy of any plain data on it, for every script to read, for good or for some seconds of real time. Nil removes it. Tags are saved with what they are on: ${TAG_LIMITS.count} at most, of ${TAG_LIMITS.size / 1024} KiB in all, or ${TAG_LIMITS.sizeOnItem / 1024} KiB on an item.`,
    needsNoRoom: true,
    run: (call, { name, value, seconds }) => changeTag(call, tagged(call), name, value, seconds),
  }),
];
