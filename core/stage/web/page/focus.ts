import { wrapGetter } from '../scope/patch.ts';

const FOCUS_EVENTS = ['focus', 'blur', 'focusin', 'focusout', 'visibilitychange'];
const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]';

let focused: HTMLElement | null = null;

/** What the game believes to have the keyboard. */
export const focusedElement = (): HTMLElement | null =>
  focused?.isConnected && focused.checkVisibility() ? focused : null;

function moveFocus(to: HTMLElement | null): void {
  const from = focused;
  if (to === from) return;
  focused = to;
  from?.dispatchEvent(new FocusEvent('blur', { relatedTarget: to }));
  from?.dispatchEvent(new FocusEvent('focusout', { relatedTarget: to, bubbles: true }));
  to?.dispatchEvent(new FocusEvent('focus', { relatedTarget: from }));
  to?.dispatchEvent(new FocusEvent('focusin', { relatedTarget: from, bubbles: true }));
}

/** The keyboard stays with the cabinet. Games stop when they lack it, so each is told that it has it for good. */
export function pretendFocus(): void {
  window.focus = () => {};
  Document.prototype.hasFocus = () => true;
  wrapGetter(Document.prototype, 'activeElement', (real) => focusedElement() ?? real);
  HTMLElement.prototype.focus = function () {
    if (this.matches(FOCUSABLE)) moveFocus(this);
  };
  HTMLElement.prototype.blur = function () {
    if (this === focused) moveFocus(null);
  };
  for (const type of FOCUS_EVENTS)
    addEventListener(type, (event) => event.isTrusted && event.stopImmediatePropagation(), true);
  addEventListener('load', () => {
    if (!focused) document.querySelector<HTMLElement>('[autofocus]')?.focus();
    dispatchEvent(new FocusEvent('focus'));
  });
}
