import type { RunEnding } from '#core/protocol/upkeep.ts';

/** How a feature ends the run that it is part of. */
export class Lifecycle {
  end: (ending: RunEnding) => void = () => {};
  readonly ended = new Promise<RunEnding>((resolve) => {
    // The call that asked for it gets its answer first.
    this.end = (ending) => void setImmediate(resolve, ending);
  });
  /** False once the run is ending only so that the service reads its data again. */
  takesDisplay = true;

  /** A restart under a display that stays up, and so goes on hearing keyboard coins. */
  rebuild(): void {
    this.takesDisplay = false;
    this.end('restart');
  }
}
