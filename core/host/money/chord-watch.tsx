import { computed, effect, signal } from '@preact/signals';
import { onTimer } from '../../input/schedule.ts';
import type { ScreenName } from '../../protocol/status.ts';
import type { HostFeature } from '../feature.ts';
import { isChordHeld } from '../flow/chord.ts';
import type { Flow } from '../flow/flow.ts';
import type { InputService } from '../input/input-service.ts';
import type { ServiceLink } from '../link/service-link.ts';
import { PinPrompt } from './pin-prompt.tsx';

/** In a game or at name entry, the same buttons held together are only play. */
const LISTENING_ON: readonly ScreenName[] = ['attract', 'select', 'setup', 'scores'];
const PROMPT_IDLE_MS = 20_000;

/** The way into the operator menu for a cabinet without a test switch: a chord, and then the PIN. */
export class ChordWatch implements HostFeature {
  private readonly asking = signal(false);
  private readonly chordHeld = computed(
    () => LISTENING_ON.includes(this.flow.screenName.value) && isChordHeld(this.link, this.input),
  );
  private stopWaiting?: () => void;
  readonly Overlay = () => (this.asking.value ? <PinPrompt onCancel={() => this.ask(false)} /> : null);

  constructor(
    private readonly link: ServiceLink,
    private readonly input: InputService,
    private readonly flow: Flow,
  ) {}

  start(): void {
    const holdMs = () => this.link.topics.settings.peek().operator.chordSeconds * 1000;
    effect(() => (this.chordHeld.value ? onTimer(holdMs(), () => this.ask(true)) : undefined));
    // A new screen takes the controls, so the prompt must not stay over it.
    this.flow.screenName.subscribe(() => this.asking.peek() && this.ask(false));
    this.input.onControl(({ phase }) => phase === 'press' && this.closeWhenIdle());
    this.input.onPointer(({ phase }) => phase === 'down' && this.closeWhenIdle());
  }

  private ask(asking: boolean): void {
    this.input.changeScreen();
    this.asking.value = asking;
    this.closeWhenIdle();
  }

  private closeWhenIdle(): void {
    this.stopWaiting?.();
    if (this.asking.peek()) this.stopWaiting = onTimer(PROMPT_IDLE_MS, () => this.ask(false));
  }
}
