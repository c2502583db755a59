import type { Point } from '../../../input/pointer.ts';
import type { GamePage } from '../bridge.ts';
import { wrapGetter } from '../scope/patch.ts';
import type { Wants } from './wants.ts';

type Action = Parameters<GamePage['point']>[0];

const BUTTONS = { primary: { button: 0, mask: 1 }, secondary: { button: 2, mask: 2 } } as const;
const TOUCH_EVENTS = { down: 'touchstart', move: 'touchmove', up: 'touchend' } as const;
const DOUBLE_CLICK_MS = 500;
const MOUSE_ID = 1;

function elementAt(root: DocumentOrShadowRoot, x: number, y: number): Element | null {
  const found = root.elementFromPoint(x, y);
  return found?.shadowRoot && found.shadowRoot !== root ? (elementAt(found.shadowRoot, x, y) ?? found) : found;
}

const lineOf = (element: Element | null): Element[] => (element ? [element, ...lineOf(element.parentElement)] : []);

/** A mouse for one page, which sends the events that a browser's would. */
export class PagePointer {
  private at: Point = { x: 0, y: 0 };
  private buttons = 0;
  private over: Element | null = null;
  private pressed: Element | null = null;
  private captor: Element | null = null;
  private locked: Element | null = null;
  private lastClick = { target: null as Element | null, time: 0 };
  /** A mouse's own movements have come, so those of the pointer that it moves are not needed under a lock. */
  private rolls = false;

  constructor(private readonly wants: Wants) {
    const pointer = this;
    // The real ones would act on the cabinet's mouse.
    Object.assign(Element.prototype, {
      setPointerCapture(this: Element) {
        pointer.captor = this;
      },
      releasePointerCapture() {
        pointer.captor = null;
      },
      hasPointerCapture(this: Element) {
        return pointer.captor === this;
      },
      async requestPointerLock(this: Element) {
        pointer.lock(this);
      },
    });
    Document.prototype.exitPointerLock = () => this.lock(null);
    wrapGetter(Document.prototype, 'pointerLockElement', () => this.locked);
  }

  act({ phase, button: which, x, y }: Action): void {
    const movement = { movementX: x - this.at.x, movementY: y - this.at.y };
    this.at = { x, y };
    const target = this.locked ?? this.captor ?? elementAt(document, x, y) ?? document.documentElement;
    this.hover(target);
    const { button, mask } = BUTTONS[which];
    if (phase === 'move') {
      if (!(this.locked && this.rolls)) this.both(target, 'move', movement);
      this.rolls = false;
    } else {
      this.buttons = phase === 'down' ? this.buttons | mask : this.buttons & ~mask;
      if (phase === 'down') this.pressed = target;
      this.both(target, phase, { button, detail: 1 });
      if (phase === 'up') this.captor = null;
      if (phase === 'down' && which === 'secondary') this.send(target, 'contextmenu', { button });
    }
    if (which === 'primary' && this.wants.has('touch') && !this.wants.has('mouse')) this.touch(phase);
    if (which === 'primary' && phase === 'up') this.click(target);
  }

  roll({ x, y }: Point): void {
    this.rolls = true;
    if (this.locked) this.both(this.locked, 'move', { movementX: x, movementY: y });
  }

  private lock(element: Element | null): void {
    if (element === this.locked) return;
    this.locked = element;
    setTimeout(() => document.dispatchEvent(new Event('pointerlockchange', { bubbles: true })));
  }

  private hover(target: Element): void {
    const [from, to] = [lineOf(this.over), lineOf(target)];
    if (target === this.over) return;
    if (this.over) this.both(this.over, 'out', { relatedTarget: target });
    for (const left of from) if (!to.includes(left)) this.both(left, 'leave', { bubbles: false });
    this.both(target, 'over', { relatedTarget: this.over });
    for (const entered of to.toReversed()) if (!from.includes(entered)) this.both(entered, 'enter', { bubbles: false });
    this.over = target;
  }

  /** As in a browser, it goes to what holds both the place of the press and that of the release. */
  private click(releasedOn: Element): void {
    const target = lineOf(this.pressed).find((element) => element.contains(releasedOn));
    this.pressed = null;
    if (!target || target.closest(':disabled')) return;
    const time = performance.now();
    const isDouble = target === this.lastClick.target && time - this.lastClick.time < DOUBLE_CLICK_MS;
    this.lastClick = { target: isDouble ? null : target, time };
    this.send(target, 'click', { detail: isDouble ? 2 : 1 });
    if (isDouble) this.send(target, 'dblclick', { detail: 2 });
  }

  /** For a game that was made for phones alone. */
  private touch(phase: Action['phase']): void {
    const { pressed: target, at } = this;
    if (!target) return;
    const place = { clientX: at.x, clientY: at.y, pageX: at.x + pageXOffset, pageY: at.y + pageYOffset };
    const changedTouches = [new Touch({ identifier: 0, target, ...place, screenX: at.x, screenY: at.y })];
    const touches = phase === 'up' ? [] : changedTouches;
    const init = { touches, targetTouches: touches, changedTouches, bubbles: true, cancelable: true };
    target.dispatchEvent(new TouchEvent(TOUCH_EVENTS[phase], init));
  }

  private both(target: Element, phase: string, init: PointerEventInit): void {
    this.send(target, `pointer${phase}`, { button: -1, ...init });
    this.send(target, `mouse${phase}`, init);
  }

  private send(target: Element, type: string, init: PointerEventInit): void {
    const { at, buttons } = this;
    const Made = /^(mouse|dbl)/.test(type) ? MouseEvent : PointerEvent;
    const place = { clientX: at.x, clientY: at.y, screenX: at.x, screenY: at.y };
    const device = { pointerId: MOUSE_ID, pointerType: 'mouse', isPrimary: true, buttons, pressure: buttons ? 0.5 : 0 };
    const event = { bubbles: true, cancelable: true, composed: true, view: window };
    target.dispatchEvent(new Made(type, { ...event, ...device, ...place, ...init }));
  }
}
