import * as v from 'valibot';
import { GUIDE_STEPS, type GuideCalls, type GuideState, type GuideStep } from '#core/protocol/guide.ts';
import type { MenuAccess } from '../../access/menu-access.ts';
import { DISPLAY, type Handlers, OPERATOR } from '../../kernel/calls.ts';
import type { Page } from '../../kernel/client.ts';
import type { Feature } from '../../kernel/feature.ts';
import type { Hub } from '../../kernel/hub.ts';
import type { Log } from '../../kernel/log.ts';
import type { Screen } from '../../kernel/screen.ts';
import type { Ledger } from '../../money/ledger.ts';
import { entryCountOf } from '../../money/restored-books.ts';
import type { KeptValues } from '../../storage/kept-values.ts';
import { FIRST_BOOT, RECOVERY_NOTE } from '../../storage/notes.ts';

/** The menu closes when it is left alone, but a chattering switch would keep it open. */
export const LONGEST_GUIDE_MS = 30 * 60_000;

/** The set-up guide. At a cabinet's first boot it opens the operator menu to whoever is there, and then never again. */
export class Guide implements Feature {
  readonly topics = { guide: () => this.state };
  readonly calls: Handlers<GuideCalls> = {
    enterGuide: { roles: DISPLAY, args: [], run: (page) => this.enter(page as Page) },
    showGuide: { roles: OPERATOR, args: [v.picklist(GUIDE_STEPS)], run: (step) => this.show(step) },
  };
  private state: GuideState | null = null;
  private limit?: NodeJS.Timeout;

  constructor(
    private readonly kept: KeptValues,
    private readonly menu: MenuAccess,
    private readonly screen: Screen,
    private readonly ledger: Ledger,
    private readonly hub: Hub,
    private readonly log: Log,
  ) {}

  start(): void {
    this.menu.events.on('closed', () => this.end());
    this.screen.events.on('freed', () => this.state?.firstBoot || this.end());
    const stored = this.kept.get<GuideStep | 'new'>(...FIRST_BOOT);
    if (!stored || !process.env.UPRIGHT_BOOT) return;
    const isTaken = this.hub.read('pinSet') || this.kept.get(...RECOVERY_NOTE);
    const step = stored !== 'new' ? stored : entryCountOf(this.ledger.state) === 0 ? 'controls' : 'done';
    // On a disk that cannot record its end, it would come back at every boot.
    if (isTaken || step === 'done') this.store('done');
    else if (this.store(step)) this.state = { step, firstBoot: true };
  }

  stop(): void {
    clearTimeout(this.limit);
  }

  private enter(page: Page): void {
    if (!this.state?.firstBoot || page !== this.screen.page) return;
    this.limit ??= setTimeout(() => this.state?.firstBoot && this.menu.shut(), LONGEST_GUIDE_MS);
    this.menu.open(page);
  }

  private show(step: GuideStep): void {
    this.state = { step, firstBoot: this.state?.firstBoot ?? false };
    if (this.state.firstBoot) this.store(step);
    this.hub.changed('guide');
  }

  private end(): void {
    if (!this.state) return;
    if (this.state.firstBoot) this.store('done');
    this.state = null;
    this.hub.changed('guide');
  }

  /** Records where a boot after a power cut would go on. */
  private store(step: GuideStep): boolean {
    try {
      if (step === 'done') this.kept.delete(...FIRST_BOOT);
      else this.kept.set(...FIRST_BOOT, step);
      return true;
    } catch (error) {
      this.log.warn("The set-up guide's step could not be saved", error);
      return false;
    }
  }
}
