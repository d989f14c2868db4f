import * as z from 'zod';
import { INSTANCE_LIMITS } from '../../rules/instances/lifecycle.ts';
import { didYouMean } from '../../text/suggest.ts';
import { PULSES } from '../../world/clock.ts';
import { declare, type Topic } from '../door/declare.ts';
import { expecting } from '../door/expectations.ts';
import { optional, record, refine, text } from '../door/parameters.ts';
import { openCopy } from '../door/room-actions.ts';
import { instanceHandle } from '../objects/instances.ts';
import { findArea } from '../smaug/targets.ts';

const WORK_PER_INSTANCE = 10;
const A_DAY = 24 * 60 * 60;

const termsSchema = z.strictObject({
  empty_seconds: z.number().min(1).max(A_DAY).default(300),
  resets: z.boolean().default(true),
});
const USUAL_TERMS = termsSchema.parse({});

const areaFile = refine(expecting(text, { name: 'area' }), (file, args) => {
  const { call } = args;
  const hint = () => didYouMean(file.slice(0, 60), [...call.world.areas.keys()]);
  return findArea(call, file) ?? args.reject(`there is no area '${file.slice(0, 60)}'.${hint()}`);
});

export const instances: Topic = {
  title: 'Instances',
  functions: [
    declare({
      name: 'instance',
      params: {
        area_file: areaFile,
        terms: optional(record('{ empty_seconds: number?, resets: boolean? }', termsSchema)),
      },
      returns: 'mud.Instance',
      doc: `Opens a new private copy of an area, freshly reset. It closes once no player has been in it for \`empty_seconds\`, by default ${USUAL_TERMS.empty_seconds}. With \`resets = false\` it is not reset again. At most ${INSTANCE_LIMITS.open} can be open, and ${INSTANCE_LIMITS.ofOneArea} of one area.`,
      run: (call, { area_file: area, terms: { empty_seconds, resets } = USUAL_TERMS }) =>
        instanceHandle(openCopy(call, area, { emptyPulses: empty_seconds * PULSES.second, resets })),
    }),
    declare({
      name: 'instances',
      params: { area_file: optional(areaFile) },
      returns: 'mud.Instance[]',
      doc: 'Those that are open, of one area or of all, oldest first.',
      run({ world, lua }, { area_file: area }) {
        const open = [...(area?.instances ?? world.instances.values())];
        lua.charge(open.length * WORK_PER_INSTANCE);
        return open.map(instanceHandle);
      },
    }),
  ],
};
