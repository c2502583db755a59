import { setTimeout as delay } from 'node:timers/promises';
import { DOUBLE_PRESS_MS } from '#core/input/double-press.ts';
import { KEYS } from './cabinet.ts';

const GAP_SECONDS = 0.18;

/** Presses that come twice. Each carries its own time, so that a busy machine cannot pull a pair apart. */
export async function doubledHands(page) {
  const browser = await page.context().newCDPSession(page);
  const twice = async (once) => {
    await delay(DOUBLE_PRESS_MS);
    const first = Date.now() / 1000;
    await once(first);
    await delay(Math.max(0, (first + GAP_SECONDS) * 1000 - Date.now()));
    await once(first + GAP_SECONDS);
  };
  /** Down, and up again after as long as a finger takes. */
  const stroke = (method, down, up) => async (timestamp) => {
    await browser.send(method, { ...down, timestamp });
    await delay(30);
    await browser.send(method, { ...up, timestamp: timestamp + 0.03 });
  };
  /** Takes a selector, or a point of the page. */
  const centreOf = async (selector) => {
    if (typeof selector !== 'string') return selector;
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  return {
    press(control) {
      const code = KEYS[control];
      return twice(stroke('Input.dispatchKeyEvent', { type: 'rawKeyDown', code }, { type: 'keyUp', code }));
    },
    async click(selector) {
      const at = { ...(await centreOf(selector)), button: 'left', clickCount: 1 };
      await twice(
        stroke('Input.dispatchMouseEvent', { ...at, type: 'mousePressed' }, { ...at, type: 'mouseReleased' }),
      );
    },
    async tap(selector) {
      const down = { type: 'touchStart', touchPoints: [await centreOf(selector)] };
      await twice(stroke('Input.dispatchTouchEvent', down, { type: 'touchEnd', touchPoints: [] }));
    },
  };
}
