import type { Workshop } from '../../building/workshop.ts';
import type { Command } from '../command.ts';
import { fileCommands } from './area-files.ts';
import { areaCommands } from './areas.ts';
import { assignmentCommands } from './assignments.ts';
import { builderCommand, show } from './declare.ts';
import { installCommands } from './install-resets.ts';
import { recordCommands } from './records.ts';
import { resetCommands } from './resets.ts';
import { roomCommands } from './rooms.ts';
import { textCommands } from './texts.ts';

export function builderCommands(workshop: Workshop): Command[] {
  const undo = builderCommand({
    name: 'undo',
    help: 'Take back your last change to an area, made here or on the map. It can be repeated, up to a hundred steps.',
    run: ({ actor }) => show(actor, `Undid: ${workshop.undo(actor)}.`),
  });
  return [
    undo,
    ...[
      roomCommands,
      recordCommands,
      resetCommands,
      installCommands,
      textCommands,
      areaCommands,
      assignmentCommands,
      fileCommands,
    ].flatMap((commands) => commands(workshop)),
  ];
}
