import type { Area } from '../world/area.ts';
import type { FieldChange } from './tree.ts';

const DEPTH = 100;

export interface Edit extends FieldChange {
  area: Area;
}

/** Enough to take one change back. */
export interface UndoStep {
  label: string;
  reversals: Edit[];
  /** Where its builder stood. */
  madeIn: Area;
}

export const areasOf = ({ reversals }: UndoStep) => [...new Set(reversals.map(({ area }) => area))];

/** Each builder's latest steps. They are kept by name, so that they last over a relog. */
export class History {
  private readonly steps = new Map<string, readonly UndoStep[]>();

  of(builder: string): readonly UndoStep[] {
    return this.steps.get(builder) ?? [];
  }

  lastIn(builder: string, area: Area): UndoStep | undefined {
    return this.of(builder).findLast((step) => areasOf(step).includes(area));
  }

  add(builder: string, step: UndoStep): void {
    this.steps.set(builder, [...this.of(builder).slice(1 - DEPTH), step]);
  }

  remove(builder: string, step: UndoStep): void {
    this.steps.set(
      builder,
      this.of(builder).filter((other) => other !== step),
    );
  }
}
