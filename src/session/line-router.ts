import type { Interpreter } from '../commands/interpreter.ts';
import type { Line, Verdict } from '../net/messages.ts';
import { escapeMarkup } from '../text/markup.ts';
import type { Link, Question } from '../world/link.ts';
import type { Player } from '../world/player.ts';
import { Agenda } from './agenda.ts';
import { SecretGuard } from './secret-guard.ts';

/** The questions that wait for one session's lines. Secret ones come first, so that no other can take a password. */
class Questions {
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

const NOTICES = {
  lost: 'The game crashed before it had answered what you typed. That may not have been done.',
  clicked: 'The game is waiting for you to type something. Buttons and the map cannot answer it.',
  elsewhere: 'That is a way out of a room that you have left.',
  forgotten: 'The game has forgotten that it asked for a password, and will ignore the next line.',
};

/** Gives each of a session's lines to a question, to the interpreter or to nobody, and says which it was. */
export class LineRouter {
  readonly questions = new Questions();
  readonly secrets = new SecretGuard();
  readonly agenda: Agenda;
  /** Why the line before was not run, if it was not. */
  private lastNotice: string | undefined;

  constructor(
    private readonly link: Link,
    interpreter: Interpreter,
  ) {
    this.agenda = new Agenda(interpreter);
  }

  /** Sees every line first. Returns nothing for one that is neither refused nor an answer. */
  intercept(line: Line): Verdict | undefined {
    const question = this.questions.next;
    this.questions.countLine();
    const notice = this.objectionTo(line, question);
    if (notice && !(line.ahead && notice === this.lastNotice)) this.link.write(`${notice}\n`);
    this.lastNotice = notice;
    if (notice) return { outcome: line.lost ? 'lost' : 'refused' };
    return question && this.answer(question, line);
  }

  command(player: Player, line: Line): Verdict {
    const secret = this.agenda.begin(player, line);
    if (!secret) return { outcome: 'command' };
    if (secret.asksSecrets && !this.questions.next?.secret) this.secrets.expectStrays();
    return { outcome: 'secret', command: secret.secretCommand };
  }

  /** Whoever asked them never hears back. */
  forgetQuestions(): void {
    if (this.questions.next?.secret) this.secrets.expectStrays();
    this.questions.clear();
  }

  /** Stands in for a secret question of the game process before, whose answer may be half typed or on its way. */
  catchSecret(): void {
    this.link.write(`\n${NOTICES.forgotten}\n`);
    this.link.ask({
      prompt: 'Press Enter to go on: ',
      secret: true,
      answer: (line) => line !== '' && this.secrets.expectStrays(),
    });
  }

  private objectionTo(line: Line, question: Question | undefined): string | undefined {
    const { player, client } = this.link;
    if (line.lost) {
      if (player && this.agenda.read(player, line.text).asksSecrets) this.secrets.expectStrays();
      return NOTICES.lost;
    }
    if (line.clicked && question) return NOTICES.clicked;
    if (line.room !== undefined && line.room !== (this.link.puppet ?? player)?.room.vnum)
      return NOTICES.elsewhere;
    if (line.clicked) return undefined;
    if (question?.secret) return undefined;
    // A terminal has shown what was typed ahead already, and its login scripts rely on being heard.
    if (!player && question && client.transport === 'web') this.secrets.noticeLoginQuestion(question);
    const makesSense = () => !player || !!question || this.agenda.read(player, line.text).isKnown;
    return this.secrets.objectionTo(line, makesSense);
  }

  private answer(question: Question, { text, ahead }: Line): Verdict {
    // What follows a mistyped name is likely its password, whatever is asked next.
    const isSecret = question.secret || (ahead && !this.link.player);
    this.questions.remove(question);
    if (question.secret) this.secrets.remember(text);
    // Its typist has probably not seen the question, and takes this for the command.
    else if (text.trim().toLowerCase() === 'password') this.secrets.expectStrays();
    question.answer(question.secret ? text : escapeMarkup(text));
    return { outcome: isSecret ? 'secret' : 'answer' };
  }
}
