import { createNanoEvents } from 'nanoevents';
import type { Player } from '../input/controls.ts';
import type { Controls, GameControl, Press } from '../sdk/cabinet.ts';

export type Switch = Omit<Press, 'repeat'>;

/** Some games look at the controls on every other frame. */
const SHORTEST_TAP_FRAMES = 3;

interface Hold extends Switch {
  seen: boolean;
  released: boolean;
}

/** The controls for a game that polls them: a tap is held until some frames have had the chance to see it. */
export class HeldControls {
  readonly events = createNanoEvents<{ press(press: Press): void; release(release: Switch): void }>();
  private readonly holds = new Map<string, Hold>();

  constructor(controls: Controls) {
    controls.onPress((press) => (press.repeat ? this.events.emit('press', press) : this.press(press)));
    controls.onRelease(({ player, control }) => {
      const hold = this.holds.get(`${player}.${control}`);
      if (hold) hold.released = true;
      if (hold?.seen) this.release(hold);
    });
  }

  has(player: Player, control: GameControl): boolean {
    return this.holds.has(`${player}.${control}`);
  }

  releaseAll(): void {
    for (const hold of this.holds.values()) this.release(hold);
  }

  private press(press: Press): void {
    const { player, control } = press;
    const earlier = this.holds.get(`${player}.${control}`);
    if (earlier) this.release(earlier);
    const hold = { player, control, seen: false, released: false };
    this.holds.set(`${player}.${control}`, hold);
    this.events.emit('press', press);
    const wait = (frames: number) => {
      if (frames > 0) return void requestAnimationFrame(() => wait(frames - 1));
      hold.seen = true;
      if (hold.released) this.release(hold);
    };
    wait(SHORTEST_TAP_FRAMES);
  }

  private release(hold: Hold): void {
    const { player, control } = hold;
    if (this.holds.get(`${player}.${control}`) !== hold) return;
    this.holds.delete(`${player}.${control}`);
    this.events.emit('release', { player, control });
  }
}
