import type { Manifest } from '#schemas/generated/manifest.ts';
import type { FromStage, Launch, ToStage } from '../protocol/stage.ts';
import type { Values } from '../settings/field.ts';
import type { Engine, LoadedGame } from './engine.ts';
import { RunningGame } from './running-game.ts';
import { webStorage } from './web-storage.ts';

/** The key of a game's storage under which its `localStorage` is kept. */
const LOCAL_STORAGE = 'localStorage';

/** Loads one game while the player is still choosing options, and starts it when told. */
export class Runtime {
  private loaded?: { manifest: Manifest; game: LoadedGame };
  private running?: RunningGame;
  private readonly arrivals = new PerformanceObserver(() => {
    this.progressed = true;
  });
  private progressed = false;
  /** What the game put in `localStorage` as it loaded. It counts only if the game is then played. */
  private storedEarly?: object;

  constructor(
    private readonly engine: Engine,
    private readonly send: (message: FromStage) => void,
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
    Object.defineProperties(globalThis, {
      localStorage: { value: webStorage(Object(saves[LOCAL_STORAGE]), (items) => this.keep(items)) },
      sessionStorage: { value: webStorage({}) },
    });
    this.loaded = { manifest, game: await this.engine(manifest) };
    this.send({ type: 'loaded' });
  }

  private start(launch: Launch): void {
    if (!this.loaded) return;
    this.running = new RunningGame(this.loaded.game, this.loaded.manifest, launch, this.send);
    if (this.storedEarly) this.keep(this.storedEarly);
    this.running.begin();
  }

  private keep(items: object): void {
    if (this.running) this.running.cabinet.storage.set(LOCAL_STORAGE, items);
    else this.storedEarly = items;
  }
}
