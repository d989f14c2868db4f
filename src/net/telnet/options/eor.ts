import type { TelnetOption } from '../option.ts';

/** RFC 885. Once agreed, END OF RECORD marks prompts in place of GO AHEAD. */
export const EOR: TelnetOption = { code: 25, side: 'server' };
