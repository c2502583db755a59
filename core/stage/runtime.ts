import type { Manifest } from '#schemas/generated/manifest.ts';
import type { FromStage, Launch, ToStage } from '../protocol/stage.ts';
import type { Values } from '../settings/field.ts';
import type { Engine, LoadedGame } from './engine.ts';
import type { Printout } from './printout.ts';
import { RunningGame } from './running-game.ts';
import type { Troubles } from './troubles.ts';

/** Loads one game while the player is still choosing options, and starts it when told. */
export class Runtime {
  private loaded?: { manifest: Manifest; game: LoadedGame };
  private running?: RunningGame;
  private readonly arrivals = new PerformanceObserver(() => {
    this.progressed = true;
  });
  private progressed = false;

  constructor(
    private readonly engine: Engine,
    private readonly send: (message: FromStage) => void,
    private readonly printout: Printout,
    private readonly troubles: Troubles,
  ) {}

  receive(message: ToStage): void {
    if (message.type === 'ping') this.answer();
    else if (message.type === 'load') void this.load(message.manifest, message.saves);
    else if (message.type === 'start') this.start(message.launch);
    else this.running?.receive(message);
  }

  inspect(): unknown {
    return this.loaded?.game.inspect() ?? null;
  }

  private answer(): void {
    if (this.progressed) this.send({ type: 'progress' });
    this.progressed = false;
    this.send({ type: 'pong' });
  }

  private async load(manifest: Manifest, saves: Values): Promise<void> {
    this.arrivals.observe({ type: 'resource' });
    const progressed = () => {
      this.progressed = true;
    };
    const watchConsole = (other: Console) => this.printout.watch(other);
    this.loaded = {
      manifest,
      game: await this.engine(manifest, { saves, send: this.send, troubles: this.troubles, progressed, watchConsole }),
    };
    this.send({ type: 'loaded' });
  }

  private start(launch: Launch): void {
    if (!this.loaded) return;
    this.running = new RunningGame(this.loaded.game, this.loaded.manifest, launch, this.send);
    this.running.begin();
  }
}
