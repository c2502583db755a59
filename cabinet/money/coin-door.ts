import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { CoinSwitches } from '#core/credits/coin-switches.ts';
import type { Chute } from '#core/credits/purse.ts';
import { CHUTES } from '#core/credits/purse.ts';
import { onTimer } from '#core/input/schedule.ts';
import type { CoinCalls } from '#core/protocol/money.ts';
import type { CabinetSwitches } from '../devices/cabinet-switches.ts';
import type { Alerts } from '../kernel/alerts.ts';
import { DISPLAY, type Handlers } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Screen } from '../kernel/screen.ts';
import type { Settings } from '../settings/settings.ts';
import type { Cashier } from './cashier.ts';
import type { Ledger } from './ledger.ts';

const alertKey = (chute: Chute) => `jam:${chute}`;

/** The coin switches on the service's own devices, and the jams of either side. */
export class CoinDoor implements Feature {
  readonly calls: Handlers<Pick<CoinCalls, 'reportJam' | 'dismissJam'>> = {
    reportJam: {
      roles: DISPLAY,
      args: [v.picklist(CHUTES), v.boolean()],
      run: (chute, jammed) => this.jam(chute, jammed),
    },
    dismissJam: { roles: DISPLAY, args: [v.picklist(CHUTES)], run: (chute) => this.dismiss(chute) },
  };
  private readonly jammed = new Set<Chute>();
  private cleanUps: (() => void)[] = [];

  constructor(
    private readonly switches: CabinetSwitches,
    private readonly cashier: Cashier,
    private readonly ledger: Ledger,
    private readonly settings: Settings,
    private readonly alerts: Alerts,
    private readonly screen: Screen,
  ) {}

  start(): void {
    const coins = new CoinSwitches(() => this.settings.current.coins, onTimer, {
      pulse: (chute) => this.cashier.insertCoin(randomUUID(), chute),
      jam: (chute, jammed) => this.jam(chute, jammed),
    });
    const stopListening = this.switches.onSwitch((event) => {
      coins.accept(event);
      // While there is a page it decides, because only it knows whether the operator menu is open.
      if (event.control === 'service' && event.down && !this.screen.page) this.cashier.addServiceCredit(randomUUID());
    });
    this.cleanUps = [stopListening, () => coins.stop()];
  }

  stop(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  private jam(chute: Chute, jammed: boolean): void {
    if (jammed && !this.jammed.has(chute)) this.ledger.post({ kind: 'jam', amounts: { jams: 1 } });
    this.jammed[jammed ? 'add' : 'delete'](chute);
    const state = jammed ? 'is jammed: its switch stays closed' : 'was jammed, and has come free';
    this.alerts.raise(alertKey(chute), `Coin chute ${chute} ${state}. Check the mechanism.`);
  }

  private dismiss(chute: Chute): void {
    this.jammed.delete(chute);
    this.alerts.clear(alertKey(chute));
  }
}
