import * as z from 'zod';

export const NOTATION = /^(\d{1,5})d(\d{1,9})([+-]\d{1,9})?$/;
export const NOT_DICE = 'should be dice, such as 2d6 or 1d8+3';
export const diceSchema = z.string(NOT_DICE).regex(NOTATION, NOT_DICE);

export function parseDice(notation: string): { count: number; sides: number; bonus: number } {
  const [, count = 0, sides = 0, bonus = 0] = NOTATION.exec(notation) ?? [];
  return { count: Number(count), sides: Number(sides), bonus: Number(bonus) };
}

export function averageRoll(notation: string): number {
  const { count, sides, bonus } = parseDice(notation);
  return (count * (sides + 1)) / 2 + bonus;
}
