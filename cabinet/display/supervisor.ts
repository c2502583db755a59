import { setTimeout as delay } from 'node:timers/promises';
import type { Alerts } from '../kernel/alerts.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Lifecycle } from '../kernel/lifecycle.ts';
import type { Log } from '../kernel/log.ts';
import type { Screen } from '../kernel/screen.ts';
import type { StartOptions } from '../kernel/start-options.ts';
import type { Settings } from '../settings/settings.ts';
import { clearOutOfOrder, showOutOfOrder } from './console-notice.ts';
import type { Downloads } from './downloads.ts';
import { followHeartbeat } from './heartbeat.ts';
import type { Launched, Launcher } from './launcher.ts';

/** The wait before each start in a row of failures. The last one repeats. */
const BACKOFF_SECONDS = [0, 0, 0, 1, 2, 4, 8, 15, 30, 60];
/** A display that has answered this many beats has ended the row. */
const STEADY_BEATS = 30;
const FAILURES_TO_ALERT = 3;
const USE_A_BROWSER = 'Open the address after "Ready:" in a browser on this machine.';

/** Keeps the host on the screen. */
export class Supervisor implements Feature {
  private readonly stopping = new AbortController();
  private failures = 0;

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
    const fetched = this.downloads
      .fetchMissing(launcher.displays, { needed: !launcher.current })
      .catch((error) => this.log.warn('A display could not be downloaded', error));
    if (!launcher.current) await fetched;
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
    const { beats, connected, end } = await followHeartbeat(process, this.screen, patience);
    if (this.stopping.signal.aborted) return;
    if (end === 'closed' && connected && this.options.window) {
      this.stopping.abort();
      return this.lifecycle.end('exit');
    }
    await this.launcher.stop();
    if (beats >= STEADY_BEATS) this.failures = 0;
    if (!connected) this.launcher.demote(display);
    const early = end === 'fell silent' ? 'did not connect' : `${end} before it connected`;
    this.failed(`The ${display.name} display ${connected ? end : early}`, process.lastWords);
  }

  private failed(message: string, details?: string): void {
    this.log.error(message, details);
    const account = `${message}.\n${details ?? ''}`.trim();
    console.error(account);
    if (++this.failures >= FAILURES_TO_ALERT) showOutOfOrder(account);
    if (this.failures !== FAILURES_TO_ALERT) return;
    this.alerts.raise('display', 'The display has failed several times in a row. See System, Recent errors.');
    console.error(`Upright keeps trying. ${USE_A_BROWSER}`);
  }

  private remedies(): string[] {
    return this.launcher.displays.map(({ name, remedy }) => `For ${name}: ${remedy}`);
  }
}
