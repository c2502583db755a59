import type { PointerAction } from '../../input/controls.ts';
import { clampPoint, type Point, toPicture } from '../../input/pointer.ts';
import type { ServiceLink } from '../link/service-link.ts';
import { placeOnPage } from './place-on-page.ts';

const PHASES = { pointermove: 'move', pointerdown: 'down', pointerup: 'up', pointercancel: 'up' } as const;
const RIGHT_BUTTON = 2;
/** The bit in `buttons` for the left, middle and right button. */
const BUTTON_BITS = [1, 4, 2];

/** A second button that is pressed or released while the first is down comes as a move. */
function phaseOf(type: keyof typeof PHASES, { button, buttons }: PointerEvent): PointerAction['phase'] {
  const bit = type === 'pointermove' ? BUTTON_BITS[button] : undefined;
  if (bit === undefined) return PHASES[type];
  return buttons & bit ? 'down' : 'up';
}

export type MouseAction = Omit<PointerAction, 'player'>;

/**
 * Mouse, trackball and touch. A finger is wherever it lands on the picture. A mouse on a turned monitor is not:
 * the system moves it sideways, so its movements are followed here and its clicks are delivered again.
 */
export class MouseSource {
  private turned?: { readonly at: Point; readonly client: Point };

  constructor(
    private readonly link: ServiceLink,
    private readonly screen: HTMLElement,
  ) {}

  start(emit: (action: MouseAction) => void): void {
    for (const type of Object.keys(PHASES) as (keyof typeof PHASES)[]) {
      this.listen(type, (event, at) => {
        const phase = phaseOf(type, event);
        const source = event.pointerType === 'mouse' ? 'mouse' : 'touch';
        const button = event.button === RIGHT_BUTTON ? 'secondary' : 'primary';
        if (source === 'touch' && phase === 'down') emit({ ...at, source, button, phase: 'move' });
        emit({ ...at, source, button, phase, time: event.timeStamp });
      });
    }
    this.listen('click');
    window.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  private get rotation() {
    return this.link.topics.settings.value.display.rotation;
  }

  private listen(type: keyof typeof PHASES | 'click', listener?: (event: PointerEvent, at: Point) => void): void {
    const onEvent = (event: PointerEvent) => {
      if (!event.isTrusted) return;
      const { turnMouse } = this.link.topics.settings.value.input.pointers;
      const turns = turnMouse && this.rotation !== 0 && event.pointerType === 'mouse';
      const at = turns ? this.follow(event) : this.locate(event);
      listener?.(event, at);
      if (turns) this.deliver(event, at);
    };
    window.addEventListener(type, onEvent, true);
  }

  private locate({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.screen.getBoundingClientRect();
    return clampPoint(toPicture({ x: (clientX - left) / width, y: (clientY - top) / height }, this.rotation));
  }

  /** One gain for both axes, large enough that the system's pointer never meets an edge before this one does. */
  private follow({ clientX, clientY }: PointerEvent): Point {
    const { offsetWidth: width, offsetHeight: height } = this.screen;
    const gain = Math.max(width / (innerWidth - 1), height / (innerHeight - 1));
    const client = { x: Math.floor(clientX), y: Math.floor(clientY) };
    const last = this.turned ?? { client, at: { x: client.x / innerWidth, y: client.y / innerHeight } };
    const at = clampPoint({
      x: last.at.x + ((client.x - last.client.x) * gain) / width,
      y: last.at.y + ((client.y - last.client.y) * gain) / height,
    });
    this.turned = { at, client };
    return at;
  }

  private deliver(event: PointerEvent, at: Point): void {
    event.stopImmediatePropagation();
    const { clientX, clientY, element } = placeOnPage(this.screen, at, this.rotation);
    const { type, button, buttons, pointerType, movementX, movementY } = event;
    const init = { bubbles: true, clientX, clientY, button, buttons, pointerType, movementX, movementY };
    element?.dispatchEvent(new PointerEvent(type, init));
  }
}
