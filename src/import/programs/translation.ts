import type { Need } from '../../content/areas/translated-script.ts';
import { LineError } from '../../base/text-file.ts';
import type { MudProgram } from './program.ts';

/** The Lua variables that a program's `$` codes stand for. */
export type Role = 'self' | 'actor' | 'victim' | 'item' | 'other_item' | 'someone' | 'target' | 'gold';

/** What is known and noted while one program is being translated. */
export class Translation {
  readonly needs: Need[] = [];
  /** Slips that the original servers also got over. */
  readonly slips: { line: number; message: string }[] = [];
  readonly roles = new Set<Role>();
  /** In the program's file. */
  line: number;

  constructor(readonly program: MudProgram) {
    this.line = program.line;
  }

  /** Gives the variable's name, and sees that it is declared. */
  role(role: Role): string {
    if (role === 'item' && this.program.owner === 'object') return 'self';
    this.roles.add(role);
    return role;
  }

  need(kind: Need['kind'], name: string): void {
    this.needs.push({ kind, name, line: this.line });
  }

  slip(message: string): void {
    this.slips.push({ line: this.line, message });
  }

  malformed(message: string): never {
    throw new LineError(this.line, message);
  }
}
