import { SWITCHED_CHUTES, type SwitchedChute } from '#core/credits/chutes.ts';
import { message } from '#core/messages/message.ts';
import type { MenuAccess } from '../access/menu-access.ts';
import type { Alerts } from '../kernel/alerts.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Settings } from '../settings/settings.ts';
import type { Ledger } from './ledger.ts';

/** A noisy line makes one entry in this time, so that it wears no disk and pushes no coins out of the ledger. */
const GATHER_MS = 60_000;
const SPIKES_FOR_ALERT = 10;

/** Counts jams and spikes in the books, and tells the operator of them. */
export class ChuteFaults implements Feature {
  private readonly jammed = new Set<SwitchedChute>();
  /** Since the operator was last in the menu. */
  private readonly spikes = new Map<SwitchedChute, number>();
  private readonly unbooked = new Set<string>();
  private gathering?: NodeJS.Timeout;

  constructor(
    private readonly ledger: Ledger,
    private readonly settings: Settings,
    private readonly alerts: Alerts,
    private readonly menu: MenuAccess,
  ) {}

  start(): void {
    this.menu.events.on('closed', () => this.dismiss());
  }

  stop(): void {
    this.bookSpikes();
    clearTimeout(this.gathering);
  }

  jam(chute: SwitchedChute, jammed: boolean): void {
    if (jammed && !this.jammed.has(chute)) this.ledger.post({ kind: 'jam', amounts: { jams: 1 } });
    this.jammed[jammed ? 'add' : 'delete'](chute);
    const stuck = this.settings.current.coins[`normallyClosed${chute}`] ? 'coins-jammed-open' : 'coins-jammed-closed';
    this.alerts.raise(`jam:${chute}`, message(jammed ? stuck : 'coins-jam-over', { chute }));
  }

  spike(chute: SwitchedChute, id: string): void {
    if (this.unbooked.has(id) || this.ledger.has(id)) return;
    this.unbooked.add(id);
    if (!this.gathering) this.bookSpikes();
    const spikes = (this.spikes.get(chute) ?? 0) + 1;
    this.spikes.set(chute, spikes);
    if (spikes === SPIKES_FOR_ALERT) this.alerts.raise(`spikes:${chute}`, message('coins-spikes', { chute }));
  }

  /** Brings the count in the books up to date. */
  bookSpikes(): void {
    const [id] = this.unbooked;
    if (id) this.ledger.post({ kind: 'spikes', id, amounts: { spikes: this.unbooked.size } });
    this.unbooked.clear();
    clearTimeout(this.gathering);
    this.gathering = id ? setTimeout(() => this.bookSpikes(), GATHER_MS).unref() : undefined;
  }

  /** By the time that the menu closes, the operator has had the alerts in view. */
  private dismiss(): void {
    this.spikes.clear();
    for (const chute of SWITCHED_CHUTES) {
      this.alerts.clear(`spikes:${chute}`);
      if (!this.jammed.has(chute)) this.alerts.clear(`jam:${chute}`);
    }
  }
}
