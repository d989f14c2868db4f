import { areasOf } from '../../building/history.ts';
import type { Workshop } from '../../building/workshop.ts';
import { refuse } from '../../rules/refusal.ts';
import type { Command } from '../command.ts';
import { builderCommand, requireArea, show } from './declare.ts';

export function undoCommand(workshop: Workshop): Command {
  return builderCommand({
    name: 'undo',
    usage: ['[AREA]'],
    help: 'Take back the last change that you made to this area or from within it, by command or on the map. It can be repeated, up to a hundred steps.',
    run({ actor, text }) {
      const area = requireArea(actor, text);
      const steps = workshop.history.of(actor.name);
      const step = steps.findLast(
        (each) => areasOf(each).includes(area) || (text === '' && each.madeIn === area),
      );
      if (step) return show(actor, workshop.undo(actor, step));
      const elsewhere = steps.flatMap(areasOf).at(-1)?.file;
      refuse(
        `You have nothing to undo${elsewhere ? ` in ${area.file}. Your last change was elsewhere: undo ${elsewhere}` : '.'}`,
      );
    },
  });
}
