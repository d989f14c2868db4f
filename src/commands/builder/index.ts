import type { Workshop } from '../../building/workshop.ts';
import type { Command } from '../command.ts';
import { fileCommands } from './area-files.ts';
import { areaCommands } from './areas.ts';
import { assignmentCommands } from './assignments.ts';
import { draftCommands } from './drafts.ts';
import { installCommands } from './install-resets.ts';
import { recordCommands } from './records.ts';
import { resetCommands, ResetLists } from './resets.ts';
import { roomCommands } from './rooms.ts';
import { textCommands } from './texts.ts';
import { undoCommand } from './undo.ts';

export function builderCommands(workshop: Workshop): Command[] {
  const lists = new ResetLists(workshop.ids);
  return [
    undoCommand(workshop),
    ...[
      roomCommands,
      recordCommands,
      resetCommands,
      installCommands,
      textCommands,
      areaCommands,
      assignmentCommands,
      fileCommands,
      draftCommands,
    ].flatMap((commands) => commands(workshop, lists)),
  ];
}
