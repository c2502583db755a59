import { keyEventInit } from '../../key-event.ts';
import type { KeyPhase } from '../bridge.ts';
import { focusedElement } from './focus.ts';

const ENTER = 13;
const PRESSABLE = 'button, a[href], summary, input:is([type=button], [type=submit], [type=checkbox], [type=radio])';

/** A keyboard for one page. */
export class PageKeyboard {
  private readonly down = new Set<string>();

  /** Returns true if the key clicked a button. */
  send(code: string, phase: KeyPhase): boolean {
    if (phase === 'release') this.down.delete(code);
    else this.down.add(code);
    const init = {
      ...keyEventInit(code),
      ...this.modifiers(),
      repeat: phase === 'repeat',
      composed: true,
      view: window,
    };
    if (init.shiftKey && init.key.length === 1) init.key = init.key.toUpperCase();
    // An engine that listens on its canvas expects the player to have clicked it.
    const target = focusedElement() ?? document.querySelector('canvas[tabindex]') ?? document.body ?? document;
    const allowed = target.dispatchEvent(new KeyboardEvent(phase === 'release' ? 'keyup' : 'keydown', init));
    if (!allowed || phase === 'release') return false;

    const charCode = init.key.length === 1 ? init.key.charCodeAt(0) : code === 'Enter' ? ENTER : 0;
    if (charCode)
      target.dispatchEvent(new KeyboardEvent('keypress', { ...init, charCode, keyCode: charCode, which: charCode }));
    const button = focusedElement();
    if (phase !== 'press' || (code !== 'Enter' && code !== 'Space') || !button?.matches(PRESSABLE)) return false;
    button.click();
    return true;
  }

  private modifiers() {
    const isDown = (name: string) => this.down.has(`${name}Left`) || this.down.has(`${name}Right`);
    return { shiftKey: isDown('Shift'), ctrlKey: isDown('Control'), altKey: isDown('Alt') };
  }
}
