import type { Manifest } from '#schemas/generated/manifest.ts';
import type { PointerAction } from '../../input/controls.ts';
import type { ToStage } from '../../protocol/stage.ts';
import type { Volume } from '../../sound/speaker.ts';
import { entryUrl, type GameRun, type StageTools } from '../engine.ts';
import type { StageCabinet } from '../stage-cabinet.ts';
import { BACKSTAGE, type Backstage, type GamePage } from './bridge.ts';
import { GamePages } from './game-pages.ts';
import { PageFrame } from './page-frame.ts';
import { Panel } from './panel.ts';
import { say } from './said.ts';
import { broadcast, onBroadcast, type TimeState } from './scope/channel.ts';
import { wallTime } from './scope/game-time.ts';
import { placeToClick } from './start-button.ts';
import type { KeptStorage } from './storage/kept-storage.ts';

/** A page whose scripts have run is shown after this long, even if some picture or sound has not arrived. */
const SHOW_ANYWAY_MS = 2000;

/** A web game in play: its page in a frame of this one, which outlives the page's reloads. */
export class WebRun implements GameRun {
  private readonly pages = new GamePages();
  private readonly frame;
  private readonly panel;
  private time: TimeState = { pausedAt: null, lost: 0 };
  private volume = 0;
  private onStarted?: () => void;
  private compiled = false;

  constructor(
    private readonly manifest: Manifest,
    private readonly cabinet: StageCabinet,
    private readonly stage: StageTools & { fail(cause: string): void },
    private readonly storage: KeptStorage,
  ) {
    this.frame = new PageFrame(manifest);
    this.panel = new Panel(
      manifest,
      cabinet,
      this.pages,
      () => placeToClick(this.pages.outermost?.window.document ?? document, this.frame.shown),
      (use) => stage.send({ type: 'panel', use }),
    );
    Object.defineProperty(window, BACKSTAGE, { get: () => this.backstage() });
    onBroadcast(({ type }) => type === 'worker started' && broadcast({ type: 'time', state: this.time }));
  }

  begin(onStarted: () => void): void {
    this.onStarted = onStarted;
    if (this.cabinet.keepsStorage) this.storage.keepChanges();
    this.frame.element.onload = () => this.arrived();
    this.frame.open(entryUrl(this.manifest.entry).href);
    this.storage.limitScratch(this.stage.fail);
  }

  redraw(): void {}

  setPaused(paused: boolean): void {
    const { pausedAt, lost } = this.time;
    if (paused === (pausedAt !== null)) return;
    this.panel.setPaused(paused);
    this.time =
      pausedAt === null ? { pausedAt: wallTime(), lost } : { pausedAt: null, lost: lost + wallTime() - pausedAt };
    broadcast({ type: 'time', state: this.time });
    for (const page of this.pages.all) page.setTime(this.time);
    if (paused) void this.storage.flush();
  }

  setVolume({ effects }: Volume): void {
    this.volume = effects;
    for (const page of this.pages.all) page.setVolume(effects);
  }

  inGame(action: PointerAction): PointerAction {
    return { ...action, ...this.frame.inPage(action) };
  }

  receive(message: ToStage): void {
    if (message.type === 'roll') this.panel.roll(message.by);
    else if (message.type === 'mapping') this.panel.setMapping(message.mapping);
    else if (message.type === 'stick') this.panel.setStickPoints(message.points);
    else if (message.type === 'close') void this.close();
  }

  private backstage(): Backstage {
    return {
      cabinet: this.cabinet,
      pads: this.panel.pads,
      time: this.time,
      enter: (page) => this.enter(page),
      // The game may be about to add more listeners.
      wantsChanged: () => setTimeout(() => this.onStarted || this.panel.chooseStick()),
      pointerChosen: () => this.panel.setStickPoints('as the game says'),
      compiling: () => {
        if (!this.compiled) this.stage.send({ type: 'compiling' });
        this.compiled = true;
      },
      say,
      trouble: (text) => this.stage.troubles.report(text),
      progressed: this.stage.progressed,
    };
  }

  private enter(page: GamePage): void {
    this.pages.add(page);
    this.storage.shareWith(page.window);
    this.stage.watchConsole((page.window as Window & typeof globalThis).console);
    page.setVolume(this.volume);
    if (page !== this.pages.outermost) return;
    this.frame.follow(page.window);
    page.window.addEventListener('DOMContentLoaded', () => setTimeout(() => this.show(), SHOW_ANYWAY_MS));
  }

  /** A link may lead to a missing page or to a picture. The player is brought back to the game. */
  private arrived(): void {
    if (this.pages.outermost) this.show();
    else if (this.onStarted) this.stage.fail(`${this.manifest.entry} could not be loaded.`);
    else {
      this.stage.troubles.report('The game left its pages, and was started again.');
      this.frame.element.src = entryUrl(this.manifest.entry).href;
    }
  }

  private show(): void {
    this.panel.chooseStick();
    this.onStarted?.();
    this.onStarted = undefined;
  }

  /** Games save as their page closes. */
  private async close(): Promise<void> {
    for (const page of this.pages.all) page.window.dispatchEvent(new Event('beforeunload'));
    this.frame.close();
    if (this.cabinet.keepsStorage) await this.storage.close();
    this.stage.send({ type: 'closed' });
  }
}
