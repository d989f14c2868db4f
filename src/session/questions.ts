import type { Question } from '../world/link.ts';

/** The questions that wait for one session's lines. Secret ones come first, so that no other can take a password. */
export class Questions {
  private waiting: { question: Question; dueAt: number }[] = [];
  private linesTaken = 0;

  /** The one that takes the next line. */
  get next(): Question | undefined {
    return this.waiting.find(({ dueAt }) => dueAt <= this.linesTaken)?.question;
  }

  /** It is put once `linesFirst` more lines have been taken. */
  add(question: Question, linesFirst: number): void {
    const place = this.waiting.findLastIndex((other) => other.question.secret || !question.secret) + 1;
    this.waiting.splice(place, 0, { question, dueAt: question.secret ? 0 : this.linesTaken + linesFirst });
  }

  countLine(): void {
    this.linesTaken++;
  }

  remove(question: Question): void {
    this.waiting = this.waiting.filter((other) => other.question !== question);
  }

  clear(): void {
    this.waiting = [];
  }

  /** Whoever asked them hears that no answer will come. */
  abandon(): void {
    for (const { question } of this.waiting.splice(0)) question.abandon?.();
  }
}
