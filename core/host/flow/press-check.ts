import type { ControlEvent, PointerAction, SwitchEvent } from '../../input/controls.ts';
import type { Layers } from '../ui/layers.ts';

/** Shows the layers every press, of any device, and says whether it counts or only doubles the one before. */
export class PressCheck {
  private dropsClick = false;

  constructor(
    private readonly layers: Layers,
    screen: HTMLElement,
  ) {
    screen.addEventListener('click', (event) => this.dropsClick && event.stopPropagation(), true);
  }

  control({ player, control, phase, time = performance.now() }: ControlEvent): boolean {
    return phase !== 'press' || this.layers.admits({ player, button: control, time });
  }

  pointer({ player, phase, button, source, x, y, time = performance.now() }: PointerAction): boolean {
    if (phase !== 'down') return true;
    if (source === 'stick') return this.control({ player, control: button === 'primary' ? 'a' : 'b', phase: 'press' });
    this.dropsClick = !this.layers.admits({ player, button, time, at: { x, y } });
    return !this.dropsClick;
  }

  doorSwitch({ control, down, time }: SwitchEvent): boolean {
    if (!down || (control !== 'test' && control !== 'service')) return true;
    return this.layers.admits({ player: 1, button: control, time });
  }
}
