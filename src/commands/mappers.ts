/**
 * Mudlet's bundled mapper queues each direction that its player sends, and takes one off for each room that it is shown
 * and for each line that it knows as a refusal. So a move must end in exactly one of those.
 */
import { type Direction, DIRECTIONS } from '../content/vocabulary.ts';
import { Refusal } from '../rules/refusal.ts';
import { stripMarkup } from '../text/markup.ts';
import { capitalise } from '../text/words.ts';
import type { Character } from '../world/character.ts';
import type { Link } from '../world/link.ts';
import type { Command } from './command.ts';

const KNOWN_REFUSAL =
  /^(?:(?:Alas, )?[Yy]ou can(?:no|')t (?:go|move) .*|The .+ (?:is|seems to be) closed.|The .* is locked.|.+ (?:is not going to|will not) let you pass.|That exit is blocked.|You are blocked by .*|There is no exit in that direction.)$/m;
const ROOM_SHOWN = /^(?:Exits:|It is too dark)/m;

export function directionOf({ name }: Command): Direction | undefined {
  return DIRECTIONS.find((direction) => direction === name);
}

export const cannotGo = (command: Command) => `You cannot go ${directionOf(command) ?? 'there'}.`;

export const hasMapper = ({ client }: Link) => /^mudlet/i.test(client.name ?? '');

/** For a step that the client did not send as a line of its own. The mapper knows this sentence and no other. */
export function announceStep(link: Link, direction: Direction): void {
  if (hasMapper(link))
    link.write(`Carefully getting your bearings, you set off ${direction} toward your goal.\n`);
}

/** Runs a command that should move the actor, and says whether it did. Whatever refuses it may use any words, or none. */
export function tryMove(actor: Character, link: Link, command: Command, run: () => void): boolean {
  const { room } = actor;
  const start = link.written;
  let reason = '';
  try {
    run();
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    reason = capitalise(thrown.reason);
  }
  if (actor.room !== room && reason === '') return true;
  const shown = stripMarkup(link.writtenSince(start) + reason);
  // An exit may lead back to its own room.
  const hasMoved = actor.room !== room || ROOM_SHOWN.test(shown);
  const line = hasMoved || KNOWN_REFUSAL.test(shown) ? reason : `${cannotGo(command)} ${reason}`.trimEnd();
  if (line !== '') actor.send(line);
  return hasMoved;
}
