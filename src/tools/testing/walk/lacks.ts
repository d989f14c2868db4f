import type { AffectFlag } from '../../../content/vocabulary.ts';

/** What the bot has wished for since it last got any further. The next character to try is chosen by it. */
export class Lacks {
  /** Skills and spells, any of which might have served. */
  readonly abilities = new Set<string>();
  readonly affects = new Set<AffectFlag>();
  level = 0;
  /** An object is not for its class, or not for its alignment. */
  otherClass = false;
  otherAlignment = false;
  /** The level of a foe that it could not wear down. */
  foeLevel: number | undefined;
  /** A script has said no, for reasons of its own. */
  permission = false;
}
