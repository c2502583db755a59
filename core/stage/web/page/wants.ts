import { wrapMethod } from '../scope/patch.ts';

const KINDS = {
  keys: /^key(down|up|press)$/,
  direct: /^gamepadconnected$/,
  mouse: /^(click|(mouse|pointer)(down|up|move))$/,
  touch: /^touch(start|end|move)$/,
};
type Kind = keyof typeof KINDS;

const HANDLERS: Readonly<Record<Kind, readonly string[]>> = {
  keys: ['onkeydown', 'onkeyup', 'onkeypress'],
  direct: [],
  mouse: ['onclick', 'onmousedown', 'onmouseup', 'onmousemove', 'onpointerdown', 'onpointerup', 'onpointermove'],
  touch: [],
};

/** Learns from a page's listeners what it is played with. */
export class Wants {
  private readonly heard = new Set<Kind>();

  constructor(private readonly changed: () => void) {
    const kinds = Object.keys(KINDS) as Kind[];
    wrapMethod(EventTarget.prototype, 'addEventListener', (listen, _, values) => {
      const kind = kinds.find((one) => KINDS[one].test(String(values[0])));
      if (kind) this.note(kind);
      return listen(...values);
    });
    for (const kind of kinds)
      for (const name of HANDLERS[kind])
        for (const owner of [window, Document.prototype, HTMLElement.prototype]) this.watchHandler(owner, name, kind);
    addEventListener('DOMContentLoaded', () => {
      for (const kind of ['keys', 'mouse'] as const)
        if (document.querySelector(HANDLERS[kind].map((name) => `[${name}]`).join())) this.note(kind);
      if (document.querySelector('a[href], button')) this.note('mouse');
    });
  }

  has(kind: Kind): boolean {
    return this.heard.has(kind);
  }

  note(kind: Kind): void {
    if (this.heard.has(kind)) return;
    this.heard.add(kind);
    this.changed();
  }

  watchGamepads(): void {
    wrapMethod(Navigator.prototype, 'getGamepads', (read) => {
      this.note('direct');
      return read();
    });
  }

  private watchHandler(owner: object, name: string, kind: Kind): void {
    const setReal = Object.getOwnPropertyDescriptor(owner, name)?.set;
    const note = () => this.note(kind);
    Object.defineProperty(owner, name, {
      set(handler) {
        if (handler) note();
        setReal?.call(this, handler);
      },
    });
  }
}
