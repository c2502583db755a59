import * as v from 'valibot';
import { pulseValue } from '#core/credits/chutes.ts';
import { CoinSwitches } from '#core/credits/coin-switches.ts';
import { CAUSES, type DoorEdge } from '#core/credits/door-reader.ts';
import { CABINET_CONTROLS } from '#core/input/controls.ts';
import { DOUBLE_PRESS_MS } from '#core/input/double-press.ts';
import { onTimer } from '#core/input/schedule.ts';
import type { DoorCalls } from '#core/protocol/money.ts';
import type { MenuAccess } from '../access/menu-access.ts';
import type { CabinetSwitches } from '../devices/cabinet-switches.ts';
import { ARG, DISPLAY, type Handlers } from '../kernel/calls.ts';
import type { Page } from '../kernel/client.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Screen } from '../kernel/screen.ts';
import type { Settings } from '../settings/settings.ts';
import type { Cashier } from './cashier.ts';
import type { ChuteFaults } from './chute-faults.ts';
import type { Ledger } from './ledger.ts';

const MOMENT = v.object({ id: ARG.id, time: v.number(), cause: v.picklist(CAUSES) });
const EDGE = v.object({
  ...MOMENT.entries,
  line: ARG.id,
  control: v.picklist(CABINET_CONTROLS),
  down: v.boolean(),
  previous: v.nullable(MOMENT),
});

/** The one place that decides what an edge of a door switch means, whether the page or the service has read it. */
export class CoinDoor implements Feature {
  readonly calls: Handlers<DoorCalls> = {
    forwardDoorEdge: {
      roles: DISPLAY,
      args: [EDGE],
      run: (edge, page) => {
        this.accept(edge, this.coins.ofPage, page as Page);
        return this.ledger.saved;
      },
    },
    forwardLeftEdges: {
      roles: DISPLAY,
      args: [v.array(EDGE)],
      run: (edges) => {
        const coins = this.coinSwitches();
        for (const edge of edges) coins.accept(edge);
        coins.finish();
        return this.ledger.saved;
      },
    },
  };
  /** Apart, because a page can go away in the middle of a pulse. */
  private readonly coins = { ofPage: this.coinSwitches(), ofService: this.coinSwitches() };
  private lastTestInMenu = Number.NEGATIVE_INFINITY;
  private stopListening?: () => void;

  constructor(
    private readonly switches: CabinetSwitches,
    private readonly cashier: Cashier,
    private readonly faults: ChuteFaults,
    private readonly menu: MenuAccess,
    private readonly ledger: Ledger,
    private readonly settings: Settings,
    private readonly screen: Screen,
  ) {}

  start(): void {
    this.cashier.events.on('coin', () => this.screen.page?.emit('paidIn', null));
    this.screen.events.on('freed', () => this.coins.ofPage.finish());
    this.settings.events.on('changed', () => {
      for (const coins of Object.values(this.coins)) coins.followSettings();
    });
    this.stopListening = this.switches.onEdge((edge) => this.accept(edge, this.coins.ofService, this.screen.page));
  }

  stop(): void {
    this.stopListening?.();
    for (const coins of Object.values(this.coins)) coins.finish();
  }

  private accept(edge: DoorEdge, coins: CoinSwitches, page: Page | null): void {
    coins.accept(edge);
    if (!edge.down || edge.cause === 'found') return;
    if (edge.control === 'test' && page) this.pressTest(edge, page);
    // In the menu, Service and Test are its controls.
    if (edge.control !== 'service' || page?.roles.has('operator')) return;
    this.cashier.addServiceCredit(edge.id);
    page?.emit('paidIn', null);
  }

  /** The double of a press that has closed the menu must not open it again. */
  private pressTest({ time }: DoorEdge, page: Page): void {
    if (page.roles.has('operator')) this.lastTestInMenu = time;
    else if (Math.abs(time - this.lastTestInMenu) >= DOUBLE_PRESS_MS) this.menu.open(page);
  }

  private coinSwitches(): CoinSwitches {
    const settings = () => this.settings.current.coins;
    return new CoinSwitches(settings, onTimer, {
      pulse: (chute, id) => this.cashier.book(id, { chute, value: pulseValue(chute, settings()) }),
      spike: (chute, id) => this.faults.spike(chute, id),
      jam: (chute, jammed) => this.faults.jam(chute, jammed),
    });
  }
}
