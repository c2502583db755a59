import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { message } from '#core/messages/message.ts';
import { textOf } from '#core/messages/text.ts';
import type { UpdateCalls } from '#core/protocol/update.ts';
import { Refusal } from '#core/refusal.ts';
import type { Alerts } from '../../kernel/alerts.ts';
import { ARG, type Handlers, STAFF } from '../../kernel/calls.ts';
import type { Feature } from '../../kernel/feature.ts';
import type { Log } from '../../kernel/log.ts';
import { type DataFolder, VERSION } from '../../kernel/paths.ts';
import type { Screen } from '../../kernel/screen.ts';
import type { Cashier } from '../../money/cashier.ts';
import { UpdateFolder } from './places.ts';
import { UPDATE, WENT_BACK } from './saved-data.ts';
import { TrialCoins } from './trial-coins.ts';

const BEAT_MS = 1000;
/** One page has to answer this often, so that a version that crashes right after its first picture does not pass. */
const STEADY_BEATS = 5;

/** The cabinet's own part in an update: asking for one, being on trial, and having been gone back to. */
export class Updates implements Feature {
  readonly topics = { canUpdate: () => existsSync(this.folder.inbox) };
  readonly calls: Handlers<UpdateCalls> = {
    describeUpdate: { roles: STAFF, args: [ARG.text], run: (file) => this.describe(file) },
    installUpdate: { roles: STAFF, args: [ARG.text], run: (file) => this.install(file) },
  };
  private readonly folder = new UpdateFolder();
  private readonly stopping = new AbortController();

  constructor(
    private readonly data: DataFolder,
    private readonly cashier: Cashier,
    private readonly screen: Screen,
    private readonly alerts: Alerts,
    private readonly log: Log,
  ) {}

  start(): void {
    if (existsSync(this.data.path(UPDATE, WENT_BACK))) this.takeOverAgain();
    if (this.isOnTrial()) this.standTrial();
  }

  stop(): void {
    this.stopping.abort();
  }

  private async describe(file: string): Promise<{ version: string; installed: string }> {
    const { checkRequest } = await import('./request.ts');
    return { version: (await checkRequest(this.folder, file)).version, installed: VERSION };
  }

  private async install(file: string): Promise<void> {
    const { requestUpdate } = await import('./request.ts');
    const { signal } = this.stopping;
    this.log.info(`The operator asked for an update from ${file}.`);
    const outcome = await requestUpdate(this.folder, file, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (outcome?.result === 'refused') throw new Refusal(outcome.text);
  }

  private isOnTrial(): boolean {
    return existsSync(this.folder.trialFile) && existsSync(this.data.path(UPDATE, 'before'));
  }

  private standTrial(): void {
    const coins = new TrialCoins(this.data);
    coins.open();
    this.cashier.events.on('booking', (id, coin) => {
      try {
        if (this.isOnTrial()) coins.add({ id, coin });
      } catch (error) {
        this.log.error('A coin could not be noted for the version before this one', error);
      }
    });
    this.prove().catch((error) => this.log.error('The update could not be confirmed', error));
  }

  private async prove(): Promise<void> {
    const { screen, stopping } = this;
    let [beats, page] = [0, screen.page];
    while (beats < STEADY_BEATS) {
      await delay(BEAT_MS, null, { ref: false });
      if (stopping.signal.aborted) return;
      if (page !== screen.page) [beats, page] = [0, screen.page];
      const status = await page?.status().catch(() => null);
      beats = status ? beats + 1 : 0;
    }
    writeFileSync(this.folder.proof, '');
    this.log.info(`Upright ${VERSION} is on the screen after its update.`);
  }

  /** Each coin has an id, so a power cut in here books none twice. */
  private takeOverAgain(): void {
    for (const { id, coin } of new TrialCoins(this.data).read()) this.cashier.book(id, coin);
    const outcome = this.folder.readOutcome();
    const why = outcome?.result === 'went back' ? outcome.text : message('update-undone');
    this.log.error(textOf(why));
    this.alerts.raise('update', why);
    if (!this.cashier.credits().saved) return;
    rmSync(this.data.path(UPDATE, WENT_BACK), { recursive: true });
    if (!this.isOnTrial()) rmSync(this.data.path(UPDATE), { recursive: true });
  }
}
