import { effect } from '@preact/signals';
import type { InputService } from '../input/input-service.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { Flow } from './flow.ts';

/** Brings a cabinet that everyone has left back to attract mode. */
export class IdleWatch {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly link: ServiceLink,
    private readonly input: InputService,
    private readonly flow: Flow,
  ) {}

  start(): void {
    // The warning counts down on screen, and ends only when the player answers it.
    const warning = () =>
      !this.flow.operatorOpen.peek() && this.flow.visit.peek()?.interruption.peek()?.kind === 'idle';
    const touched = () => warning() || this.restart();
    // Only what closes anew counts: a stuck stick must not keep a game alive.
    this.input.onPointer(({ source, phase }) => (source !== 'stick' || phase === 'down') && touched());
    this.input.onEdge((edge) => this.input.wiring.peek().isPress(edge) && touched());
    effect(() => this.restart());
  }

  private restart(): void {
    clearTimeout(this.timer);
    const step = this.nextStep();
    if (step) this.timer = setTimeout(step.act, step.seconds * 1000);
  }

  private nextStep(): { seconds: number; act(): void } | null {
    const { flow } = this;
    const { attract, operator } = this.link.topics.settings.value;
    const [screen, visit] = [flow.screen.value, flow.visit.value];
    if (flow.operatorOpen.value) return { seconds: operator.idleSeconds, act: () => flow.closeOperator() };
    if (visit?.interruption.value?.kind === 'idle')
      return { seconds: attract.warningSeconds, act: () => visit.end('abandoned') };
    if (visit) return { seconds: attract.gameIdleSeconds, act: () => visit.interrupt({ kind: 'idle' }) };
    return screen.name === 'attract' ? null : { seconds: attract.menuIdleSeconds, act: () => flow.toAttract() };
  }
}
