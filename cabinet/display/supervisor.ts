import { setTimeout as delay } from 'node:timers/promises';
import { message } from '#core/messages/message.ts';
import type { Alerts } from '../kernel/alerts.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Lifecycle } from '../kernel/lifecycle.ts';
import type { Log } from '../kernel/log.ts';
import type { Screen } from '../kernel/screen.ts';
import type { StartOptions } from '../kernel/start-options.ts';
import type { Settings } from '../settings/settings.ts';
import { clearOutOfOrder, showOutOfOrder } from './console-notice.ts';
import type { Display } from './display.ts';
import type { Downloads } from './downloads.ts';
import { followHeartbeat } from './heartbeat.ts';
import { type Launched, type Launcher, obstacleTo } from './launcher.ts';

/** The wait before each start in a row of failures. The last one repeats. */
const BACKOFF_SECONDS = [0, 0, 0, 1, 2, 4, 8, 15, 30, 60];
/** A display that has answered this many beats works, and has ended the row. */
const STEADY_BEATS = 10;
/** After so many, its earlier failures no longer count against it. */
const FORGIVEN_BEATS = 600;
const FAILURES_TO_GIVE_WAY = 3;
const FAILURES_TO_ALERT = 3;
const USE_A_BROWSER = 'Open the address after "Ready:" in a browser on this machine.';

/** Keeps the host on the screen. */
export class Supervisor implements Feature {
  private readonly stopping = new AbortController();
  private failures = 0;
  private readonly failuresOf = new Map<Display, number>();

  constructor(
    private readonly launcher: Launcher,
    private readonly downloads: Downloads,
    private readonly options: StartOptions,
    private readonly screen: Screen,
    private readonly settings: Settings,
    private readonly lifecycle: Lifecycle,
    private readonly alerts: Alerts,
    private readonly log: Log,
  ) {}

  start(): void {
    if (this.options.display === 'none') return;
    this.screen.events.on('taken', clearOutOfOrder);
    if (this.launcher.displays.length === 0) console.log(`There is no screen. ${USE_A_BROWSER}`);
    else void this.keepShowing();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all([this.lifecycle.takesDisplay && this.launcher.stop(), this.downloads.stop()]);
  }

  private async keepShowing(): Promise<void> {
    const { launcher, stopping } = this;
    await this.downloads
      .fetchIfNone(launcher.displays)
      .catch((error) => this.log.warn('A display could not be downloaded', error));
    while (!stopping.signal.aborted) {
      const launched = launcher.launch();
      if (launched) await this.watch(launched);
      else if (launcher.problem) this.failed(launcher.problem);
      else return console.log(['No display was found.', USE_A_BROWSER, ...this.remedies()].join('\n'));
      const seconds = BACKOFF_SECONDS[Math.min(this.failures, BACKOFF_SECONDS.length) - 1] ?? 0;
      await delay(seconds * 1000, null, stopping).catch(() => {});
    }
  }

  private async watch({ display, process }: Launched): Promise<void> {
    const patience = () => this.settings.current.system.stallSeconds;
    const { connected, end } = await followHeartbeat(process, this.screen, patience, (beats) =>
      this.beat(display, beats),
    );
    if (this.stopping.signal.aborted) return;
    if (end === 'closed' && connected && this.options.window) {
      this.stopping.abort();
      return this.lifecycle.end('exit');
    }
    await this.launcher.stop();
    this.countAgainst(display, connected);
    const early = end === 'fell silent' ? 'did not connect' : `${end} before it connected`;
    this.failed(
      `The ${display.name} display ${connected ? end : early}`,
      [process.lastWords, obstacleTo(display)].join('\n').trim(),
    );
  }

  private beat(display: Display, beats: number): void {
    if (beats === FORGIVEN_BEATS) this.failuresOf.delete(display);
    if (beats !== STEADY_BEATS) return;
    this.failures = 0;
    this.launcher.remember(display);
  }

  /** One that never showed the page gives way at once. */
  private countAgainst(display: Display, connected: boolean): void {
    const failures = connected ? (this.failuresOf.get(display) ?? 0) + 1 : FAILURES_TO_GIVE_WAY;
    this.failuresOf.set(display, failures % FAILURES_TO_GIVE_WAY);
    if (failures === FAILURES_TO_GIVE_WAY) this.launcher.demote(display);
  }

  private failed(what: string, details?: string): void {
    this.log.error(what, details);
    const account = `${what}.\n${details ?? ''}`.trim();
    console.error(account);
    if (++this.failures >= FAILURES_TO_ALERT) showOutOfOrder(account);
    if (this.failures !== FAILURES_TO_ALERT) return;
    this.alerts.raise('display', message('display-keeps-failing'));
    console.error(`Upright keeps trying. ${USE_A_BROWSER}`);
  }

  private remedies(): string[] {
    return this.launcher.displays.map(({ name, remedy }) => `For ${name}: ${remedy}`);
  }
}
