/** Act programs listen for the wording of the server that they were written for. This finds our counterpart. */

const SOCIALS =
  `apologize applaud bark beam beckon beg blink blush bounce bow burp cackle cheer chuckle clap comfort cough
  cower cringe cry curse curtsey dance drool flex frown fume gasp giggle glare grin groan grope grovel growl grumble grunt howl
  hug kiss kneel laugh lick moan mutter nod nudge nuzzle pat peer point poke ponder pout pray puke salute scowl scream shake
  shiver shrug sigh sing slap smile smirk snap snarl sneeze snicker sniff snore spank stare sulk thank tickle wave whistle
  wince wink yawn`.split(/\s+/);

/** Parts of a social's line to its target that do not begin with its verb. */
const SOCIAL_ENDINGS: [RegExp, string][] = [
  [/fuming/, 'fume'],
  [/good journey/, 'wave'],
  [/your distance/, 'grin'],
  [/touching, huh/, 'sigh'],
  [/effect on people/, 'blush'],
  [/to your bones/, 'glare'],
];

const REWORDINGS: [RegExp, string][] = [
  [/\bflys\b/, 'flies'],
  [/^is dead!+$/, 'is dead!'],
  [/^has arrived\.?$/, 'arrives'],
  [/^has fled!?$/, 'flees'],
  [/^shivers and suffers.*/, 'shivers and'],
  [/^disappears in a (column|swirl).*/, 'fades away.'],
];

/** Things that never happen in this game. */
const UNHEARD: [RegExp, string][] = [
  [/incapacitated|mortally wounded|is stunned/, 'lying helpless before death'],
  [/lack of blood/, 'vampires'],
  [/bashes against/, 'bashing doors'],
];

export type ActPattern = { phrase: string } | { social: string; aimed?: boolean } | { unheard: string };

const thirdPerson = (verb: string) => verb.replace(/(s|x|sh)$/, '$1e').replace(/([^aeiou])y$/, '$1ie') + 's';

export function actPatternOf(written: string): ActPattern {
  const phrase = written.toLowerCase();
  const [, unheard] = UNHEARD.find(([pattern]) => pattern.test(phrase)) ?? [];
  if (unheard) return { unheard };
  const [, aimedSocial] = SOCIAL_ENDINGS.find(([pattern]) => pattern.test(phrase)) ?? [];
  if (aimedSocial) return { social: aimedSocial, aimed: true };

  const [, verb, rest = ''] = /^(\w+)(.*)$/s.exec(phrase) ?? [];
  const social = rest.startsWith(' and') ? undefined : SOCIALS.find((name) => thirdPerson(name) === verb);
  if (social) return { social, aimed: rest === '' ? undefined : /\byour?\b/.test(rest) };
  const rewording = REWORDINGS.find(([pattern]) => pattern.test(phrase));
  return { phrase: rewording ? phrase.replace(...rewording) : written };
}
