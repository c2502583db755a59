import { effect } from '@preact/signals';
import type { ControlEvent, PointerAction, SwitchEvent } from '../../input/controls.ts';
import { isDirection } from '../../input/controls.ts';
import type { InputService } from '../input/input-service.ts';
import type { Monitor } from '../monitor.ts';
import type { Layers } from '../ui/layers.ts';
import type { Flow } from './flow.ts';
import { PressCheck } from './press-check.ts';

/** After game over, buttons and clicks count again only once they have been left alone this long. */
const SETTLE_MS = 450;

/** Sends each control to the running game, or else to the top layer of the host. */
export class ControlRouter {
  private repeats = 0;
  private settling?: ReturnType<typeof setTimeout>;
  private serviceRepeat?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly input: InputService,
    private readonly flow: Flow,
    private readonly layers: Layers,
    private readonly monitor: Monitor,
  ) {}

  start(): void {
    const check = new PressCheck(this.layers, this.monitor.screen);
    this.input.onControl((event) => check.control(event) && this.control(event));
    this.input.onPointer((action) => check.pointer(action) && this.pointer(action));
    this.input.onSwitch((event) => check.doorSwitch(event) && this.doorSwitch(event));
    this.input.onSpare(() => this.layers.dispatch('spare'));
    this.input.onKey((code) => this.playingVisit?.key(code));
    this.flow.events.on('gameOver', () => this.settle());
    effect(() => void (this.flow.visit.value?.pauses.question.value && this.settle()));
  }

  private get playingVisit() {
    const visit = this.flow.visit.peek();
    return visit?.playing && !this.flow.operatorOpen.peek() ? visit : null;
  }

  private control(event: ControlEvent): void {
    const { player, control, phase } = event;
    const visit = this.playingVisit;
    if (visit?.takes(event)) return visit.control(event);
    if (phase === 'release') return;
    if (this.settling && !isDirection(control)) return this.settle();
    this.repeats = phase === 'repeat' ? this.repeats + 1 : 0;
    this.layers.doorButtons.value = false;
    this.layers.dispatch(control, { player, repeats: this.repeats });
  }

  private pointer(action: PointerAction): void {
    if (this.settling && action.phase === 'down') this.settle();
    const y = action.y / this.monitor.stageShare;
    if (y <= 1 || action.phase !== 'down') this.playingVisit?.point({ ...action, y });
  }

  private doorSwitch({ control, down }: SwitchEvent): void {
    if (control === 'service') clearTimeout(this.serviceRepeat);
    if (!down || (control !== 'service' && control !== 'test')) return;
    const open = this.flow.operatorOpen.peek();
    if (control === 'service' && !open) return;
    this.layers.doorButtons.value = true;
    if (control === 'service') this.next(0);
    else if (open) this.layers.dispatch('a');
  }

  private next(repeats: number): void {
    if (!this.flow.operatorOpen.peek()) return;
    this.layers.dispatch('next', { player: 1, repeats });
    const { repeatDelay, repeatInterval } = this.input.wiring.peek().settings;
    this.serviceRepeat = setTimeout(() => this.next(repeats + 1), repeats === 0 ? repeatDelay : repeatInterval);
  }

  /** A player who is still hammering a button must not type a name or spend a credit with it. */
  private settle(): void {
    clearTimeout(this.settling);
    this.monitor.screen.classList.add('settling');
    this.settling = setTimeout(() => {
      this.settling = undefined;
      this.monitor.screen.classList.remove('settling');
    }, SETTLE_MS);
  }
}
