import type * as Phaser from 'phaser';
import type { Clock } from '../../sdk/rules/time.ts';
import { stepBy, timeTweensBySteps } from './internals.ts';
import { isMoving } from './motion.ts';
import { redrawOnlyChanges } from './partial-redraw.ts';

const ONE_FRAME_MS = 1000 / 60;
/** After a stall, motion resumes where it was and does not leap. */
const LONGEST_STEP_MS = 100;

/** Steps Phaser in place of its own loop: on request, and then for as long as anything moves. */
export class FrameLoop {
  private requested: number | null = null;
  private lastStep: number | null = null;
  private paused = false;

  constructor(
    private readonly game: Phaser.Game,
    private readonly clock: Clock,
    private readonly maySleep: boolean,
  ) {
    timeTweensBySteps(game);
    redrawOnlyChanges(game);
  }

  request(): void {
    if (!this.paused) this.requested ??= requestAnimationFrame(() => this.step());
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.cancel();
    this.request();
  }

  step(): void {
    this.cancel();
    const now = this.clock.now();
    // The first step after a sleep is a whole frame long, so that a press shows at once.
    const delta = this.lastStep === null ? ONE_FRAME_MS : Math.min(now - this.lastStep, LONGEST_STEP_MS);
    stepBy(this.game, now, delta);
    const staysAwake = !this.maySleep || isMoving(this.game);
    this.lastStep = staysAwake ? now : null;
    if (staysAwake) this.request();
  }

  private cancel(): void {
    if (this.requested !== null) cancelAnimationFrame(this.requested);
    this.requested = null;
  }
}
