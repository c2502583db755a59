import { signal } from '@preact/signals';
import {
  type ControlEvent,
  type Direction,
  isDirection,
  type Player,
  type PointerAction,
  type PointerSetup,
} from '../../input/controls.ts';
import { clampPoint, moveToward, type Point, reach, type Size } from '../../input/pointer.ts';
import type { MouseAction } from './mouse-source.ts';

const FRAME_MS = 1000 / 60;
const LONGEST_STEP_MS = 100;
const HIDE_AFTER_MS = 3000;
/** A stick starts slowly, so that a tap nudges the pointer, and is at full speed after this long. */
const RAMP_MS = 200;
const SLOWEST = 0.35;
/** How far a hand at rest moves a mouse, as a share of the screen. */
const TREMOR = 0.02;

export type Steering = Required<Omit<PointerSetup, 'mouse' | 'startY'>>;

/** One player's pointer. It asks for frames only while it is moving. */
export class PlayerPointer {
  readonly at;
  readonly mouseInUse = signal(false);
  /** It has not moved since it clicked, so it lies over whatever the click brought up. */
  readonly resting = signal(false);
  private readonly pushed = new Set<Direction>();
  private readonly buttonsDown = new Set<PointerAction['button']>();
  private pushedFor = 0;
  /** Where the mouse really is, while a limited pointer is catching up. */
  private goal?: Point;
  private clickedAt?: Point;
  private moving = false;
  private hideTimer?: number;

  constructor(
    readonly player: Player,
    private readonly steering: () => Steering,
    private readonly screen: () => Size,
    private readonly emit: (action: PointerAction) => void,
  ) {
    this.at = signal<Point>({ x: player % 2 ? 0.4 : 0.6, y: player > 2 ? 0.6 : 0.5 });
  }

  get followsStick(): boolean {
    return this.steering().stick;
  }

  point({ x, y, ...action }: MouseAction): void {
    if (action.source === 'mouse' && this.steering().limitMouse) {
      this.goal = { x, y };
      this.keepMoving();
      if (action.phase !== 'move') this.report(action);
      return;
    }
    this.goal = undefined;
    this.at.value = { x, y };
    this.report(action);
  }

  /** Returns true if the pointer took the control. A release goes wherever its press went. */
  steer({ control, phase }: ControlEvent): boolean {
    if (isDirection(control)) {
      if (phase === 'release') return this.pushed.delete(control);
      if (phase === 'press' && this.followsStick) this.push(control);
      return this.pushed.has(control);
    }
    if (control !== 'a' && control !== 'b') return false;
    const button = control === 'a' ? 'primary' : 'secondary';
    const taken = phase === 'press' ? this.followsStick : this.buttonsDown.delete(button);
    if (taken && phase === 'press') this.buttonsDown.add(button);
    if (taken) this.report({ source: 'stick', button, phase: phase === 'press' ? 'down' : 'up' });
    return taken;
  }

  halt(): void {
    this.pushed.clear();
    this.goal = undefined;
  }

  private push(direction: Direction): void {
    if (this.pushed.size === 0) this.pushedFor = 0;
    this.pushed.add(direction);
    this.advance(FRAME_MS);
    this.keepMoving();
  }

  private keepMoving(): void {
    if (this.moving) return;
    this.moving = true;
    let last = performance.now();
    const frame = () => {
      const now = performance.now();
      this.moving = this.pushed.size > 0 || this.goal !== undefined;
      if (!this.moving) return;
      this.advance(Math.min(now - last, LONGEST_STEP_MS));
      last = now;
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }

  private advance(elapsed: number): void {
    const from = this.at.value;
    const source = this.pushed.size > 0 ? 'stick' : 'mouse';
    const pace = source === 'stick' ? Math.min(1, SLOWEST + ((1 - SLOWEST) * this.pushedFor) / RAMP_MS) : 1;
    const way = (less: Direction, more: Direction) => Number(this.pushed.has(more)) - Number(this.pushed.has(less));
    if (source === 'stick') this.goal = undefined;
    const goal = this.goal ?? clampPoint({ x: from.x + way('left', 'right'), y: from.y + way('up', 'down') });
    const to = moveToward(from, goal, reach(this.steering(), this.screen(), elapsed * pace));
    this.pushedFor += elapsed;
    if (to.x === goal.x && to.y === goal.y) this.goal = undefined;
    if (to.x === from.x && to.y === from.y) return;
    this.at.value = to;
    this.report({ source, button: 'primary', phase: 'move' });
  }

  private report(action: Omit<MouseAction, 'x' | 'y'>): void {
    this.mouseInUse.value = action.source === 'mouse';
    const { x, y } = this.at.value;
    if (action.phase === 'down') this.clickedAt = { x, y };
    if (this.clickedAt && Math.hypot(x - this.clickedAt.x, y - this.clickedAt.y) > TREMOR) this.clickedAt = undefined;
    this.resting.value = this.clickedAt !== undefined;
    clearTimeout(this.hideTimer);
    this.hideTimer = window.setTimeout(() => (this.mouseInUse.value = false), HIDE_AFTER_MS);
    this.emit({ ...action, ...this.at.value, player: this.player });
  }
}
