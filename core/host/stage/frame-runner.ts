import { effect } from '@preact/signals';
import type { GameSetup } from '../../protocol/games.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { Runner } from '../runners/runner.ts';
import { Stage } from './stage.ts';

/** Lets a new screen draw itself before a new process competes with it. */
const WARM_AFTER_MS = 300;

/** Without allow-same-origin the frame has no origin, and so no storage of any kind in the browser. */
class PhaserStage extends Stage {
  constructor(link: ServiceLink) {
    super(link);
    this.frame.inert = true;
    this.show('/');
  }
}

/** Runs each Phaser game in a frame of its own, and keeps the next one warm while no game is running. */
export class FrameRunner implements Runner {
  readonly kinds = ['phaser'] as const;
  private warm: Stage | null = null;
  private wanted = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly link: ServiceLink) {}

  start(): void {
    // A frame whose loading the service cut short would fail, and the next game would be blamed for it.
    effect(() => {
      if (this.link.state.value !== 'connected') {
        this.warm?.end();
        this.warm = null;
      } else if (this.wanted) this.warmUp();
    });
  }

  warmUp(): void {
    this.wanted = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (this.link.state.peek() === 'connected') this.warm ??= new PhaserStage(this.link);
    }, WARM_AFTER_MS);
  }

  open({ manifest, saves }: GameSetup): Stage {
    this.wanted = false;
    clearTimeout(this.timer);
    const stage = this.warm && !this.warm.failure.peek() ? this.warm : new PhaserStage(this.link);
    this.warm = null;
    void stage.load(manifest, saves);
    return stage;
  }
}
