import { clampPoint, type Point, toPicture } from '../../input/pointer.ts';
import type { Movement } from '../../input/signals.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { MouseAction } from './mouse-source.ts';
import { placeOnPage } from './place-on-page.ts';

/** At the usual speed, this many of a trackball's counts cross the short side of the screen. */
const COUNTS_ACROSS = 600;
const USUAL_SPEED = 5;
const DOM_BUTTONS = { primary: 0, secondary: 2 } as const;

/** The trackballs, spinners and mice that the service has taken from the system, as one mouse. */
export class TrackballSource {
  private at: Point = { x: 0.5, y: 0.5 };
  private readonly held = { primary: new Set<string>(), secondary: new Set<string>() };
  private pressedOn: Element | null = null;

  constructor(
    private readonly link: ServiceLink,
    private readonly screen: HTMLElement,
    private readonly emit: (action: MouseAction) => void,
  ) {}

  start(): void {
    this.link.on('movement', (movement) => {
      if (movement.x !== 0 || movement.y !== 0) this.move(movement);
      if (movement.wheel !== 0) this.turnWheel(movement.wheel);
      for (const button of ['primary', 'secondary'] as const) this.press(button, movement);
    });
  }

  private get settings() {
    return this.link.topics.settings.peek();
  }

  private get place() {
    return placeOnPage(this.screen, this.at, this.settings.display.rotation);
  }

  private move(counts: Point): void {
    const { turnMouse, trackballSpeed } = this.settings.input.pointers;
    const rotation = turnMouse ? 0 : this.settings.display.rotation;
    const [to, from] = [toPicture(counts, rotation), toPicture({ x: 0, y: 0 }, rotation)];
    const { offsetWidth: width, offsetHeight: height } = this.screen;
    const pixels = (Math.min(width, height) * trackballSpeed) / (COUNTS_ACROSS * USUAL_SPEED);
    const [movementX, movementY] = [(to.x - from.x) * pixels, (to.y - from.y) * pixels];
    this.at = clampPoint({ x: this.at.x + movementX / width, y: this.at.y + movementY / height });
    this.emit({ ...this.at, source: 'mouse', button: 'primary', phase: 'move' });
    this.dispatch('pointermove', { movementX: counts.x, movementY: counts.y });
  }

  private turnWheel(notches: number): void {
    this.place.element?.dispatchEvent(new WheelEvent('wheel', { bubbles: true, deltaY: -notches }));
  }

  private press(button: MouseAction['button'], { device, buttons }: Movement): void {
    const holders = this.held[button];
    const wasDown = holders.size > 0;
    if (buttons[button]) holders.add(device);
    else holders.delete(device);
    if (wasDown === holders.size > 0) return;
    this.emit({ ...this.at, source: 'mouse', button, phase: wasDown ? 'up' : 'down', time: performance.now() });
    const element = this.dispatch(wasDown ? 'pointerup' : 'pointerdown', { button: DOM_BUTTONS[button] });
    if (button !== 'primary') return;
    if (!wasDown) this.pressedOn = element;
    else this.dispatch('click', {}, this.aroundBoth(element));
  }

  /** As in a browser, a click goes to what holds both the place of the press and that of the release. */
  private aroundBoth(element: Element | null): Element | null {
    return !element || element.contains(this.pressedOn) ? element : this.aroundBoth(element.parentElement);
  }

  private dispatch(type: string, init: PointerEventInit, target?: Element | null): Element | null {
    const { element, ...client } = this.place;
    const event = new PointerEvent(type, { bubbles: true, pointerType: 'mouse', ...client, ...init });
    (target === undefined ? element : target)?.dispatchEvent(event);
    return element;
  }
}
