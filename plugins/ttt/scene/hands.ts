import type { PointerAction, Press } from 'upright/sdk';
import { isDirection, type Player, type Point, Turns } from 'upright/sdk/rules';
import { isComputer } from '../rules/contest.ts';
import { type Cell, cellAt } from '../rules/cube.ts';
import { lifted, stepped } from '../rules/cursor.ts';
import type { Session } from '../rules/session.ts';

/** An inner cell, so that a newcomer's first mark is a good one, and its lines run every way. */
const START = cellAt({ level: 1, row: 2, column: 1 });

export interface Feedback {
  cellUnder(point: Point): Cell | null;
  moved(cell: Cell): void;
  refused(): void;
}

/** Turns sticks, buttons and pointers into the cursor's travels and the session's moves. */
export class Hands {
  private cell = START;
  private readonly turns = new Turns();

  constructor(
    private readonly session: Session,
    private readonly feedback: Feedback,
  ) {}

  /** Null while there is nothing for a person to choose. */
  get cursor(): Cell | null {
    const { ending, round } = this.session.match;
    return ending || isComputer(round.seats.x) ? null : this.cell;
  }

  /** Whose controls make the next move. */
  get controls(): Player {
    return this.turns.controlsOf(this.mover);
  }

  press({ player, control }: Pick<Press, 'player' | 'control'>): void {
    if (this.cursor === null) {
      if (control === 'a') this.session.proceed();
      else if (control === 'b') this.session.leave();
    } else if (!this.turns.admitsPress({ player, control }, this.mover)) return;
    else if (isDirection(control)) this.moveTo(stepped(this.cell, control));
    else if (control === 'b' || control === 'c') this.moveTo(lifted(this.cell, control === 'b' ? 1 : -1));
    else if (control === 'a') this.mark();
  }

  point(pointer: PointerAction): void {
    const clicked = pointer.phase === 'down' && pointer.button === 'primary';
    if (this.cursor === null) return clicked ? this.session.proceed() : undefined;
    const cell = this.feedback.cellUnder(pointer);
    if (cell === null || pointer.phase === 'up' || !this.turns.admitsPointer(pointer, this.mover)) return;
    if (cell !== this.cell) this.moveTo(cell);
    if (clicked) this.mark();
  }

  /** While the computer thinks, its one opponent may go on steering. */
  private get mover(): Player {
    const { mover } = this.session.match;
    return isComputer(mover) ? 1 : mover;
  }

  private moveTo(cell: Cell): void {
    this.cell = cell;
    this.feedback.moved(cell);
  }

  private mark(): void {
    if (!this.session.match.mark(this.cell)) this.feedback.refused();
  }
}
