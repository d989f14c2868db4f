import { describePath } from '../../building/names.ts';
import { mayChange } from '../../building/permissions.ts';
import { settle } from '../../building/reloading.ts';
import type { Workshop } from '../../building/workshop.ts';
import { refuse } from '../../rules/refusal.ts';
import { completeWord, counted, parseCount, splitWords } from '../../text/words.ts';
import { isImmortal, type Player } from '../../world/player.ts';
import type { Command } from '../command.ts';
import { builderCommand, show } from './declare.ts';
import { summarise } from './fields.ts';

interface Draft {
  title: string;
  text: string;
  restore(): void;
  discard(): void;
}

function draftsOf(workshop: Workshop, builder: Player): Draft[] {
  const typed = workshop.typed.of(builder).map(({ subject, text }) => ({
    title: `${subject}, which you were typing`,
    text: text.trimEnd(),
    restore: () => refuse('Edit the same thing again, and the line editor will open with this draft.'),
    discard: () => workshop.typed.drop(builder, subject),
  }));
  const areas = [...workshop.world.areas.values()].filter((area) => mayChange(builder, area));
  const setAside = areas.flatMap((area) =>
    workshop.drafts.setAside(area).map((change) => ({
      title: `${describePath(change.path)} in ${area.file}, which clashed with a file`,
      text: summarise(change.value) || 'none',
      restore: () => settle(workshop, builder, area, change, true),
      discard: () => settle(workshop, builder, area, change, false),
    })),
  );
  return [...typed, ...setAside];
}

export function draftCommands(workshop: Workshop): Command[] {
  workshop.world.events.on('linked', ({ player }) => {
    const count = isImmortal(player) ? draftsOf(workshop, player).length : 0;
    if (count > 0) player.send(`You have ${counted(count, 'draft')} of building work. Type "drafts".`);
  });

  const drafts = builderCommand({
    name: 'drafts',
    usage: ['', 'N [restore|discard]'],
    help: 'List the work that is kept though the game has not taken it: text left in the line editor, and unsaved changes that clashed with a file. With a number, show one, bring it back or throw it away.',
    run({ actor, text }) {
      const all = draftsOf(workshop, actor);
      const [number, word] = splitWords(text);
      if (number === undefined)
        return show(
          actor,
          all.map(({ title }, index) => `${index + 1}. ${title}`).join('\n') || 'You have no drafts.',
        );
      const draft =
        all[(parseCount(number) ?? 0) - 1] ?? refuse('Give the number of a draft, as "drafts" lists them.');
      if (word === undefined) return show(actor, `${draft.title}:\n${draft.text}`);
      const verb =
        completeWord(word, ['restore', 'discard'] as const) ?? refuse('Say "restore" or "discard".');
      draft[verb]();
      show(actor, `${verb === 'restore' ? 'Brought back' : 'Discarded'}: ${draft.title}.`);
    },
  });
  return [drafts];
}
