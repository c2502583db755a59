import { construct } from '#core/tokens.ts';
import { MenuAccess } from '../access/menu-access.ts';
import { CabinetSwitches } from '../devices/cabinet-switches.ts';
import { Alerts } from '../kernel/alerts.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { Screen } from '../kernel/screen.ts';
import { Catalog } from '../library/catalog.ts';
import { PerGameSettings } from '../library/per-game-settings.ts';
import { Settings } from '../settings/settings.ts';
import { Database } from '../storage/database.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { Reserve } from '../storage/reserve.ts';
import { AUDITOR } from '../storage/tokens.ts';
import { booksAuditor } from './auditor.ts';
import { Bookkeeper } from './bookkeeper.ts';
import { Cashier } from './cashier.ts';
import { ChuteFaults } from './chute-faults.ts';
import { CoinDoor } from './coin-door.ts';
import { HeldBooks } from './held-books.ts';
import { Ledger } from './ledger.ts';
import { LedgerStore } from './ledger-store.ts';
import { Plays } from './plays.ts';

export const moneyModule = new FeatureModule(
  [Ledger, Cashier, ChuteFaults, CoinDoor, Bookkeeper],
  ({ bind, isBound }) => {
    // A running cabinet has its own, which outlives each service.
    if (!isBound(HeldBooks)) bind(HeldBooks).toResolvedValue(construct(HeldBooks));
    bind(AUDITOR).toConstantValue(booksAuditor);
    bind(LedgerStore).toResolvedValue(construct(LedgerStore), [Database, KeptValues]);
    bind(Ledger).toResolvedValue(construct(Ledger), [LedgerStore, HeldBooks, Reserve, Alerts, Hub]);
    bind(Cashier).toResolvedValue(construct(Cashier), [Ledger, Settings, PerGameSettings, Hub]);
    bind(Plays).toResolvedValue(construct(Plays), [Ledger]);
    bind(CoinDoor).toResolvedValue(construct(CoinDoor), [
      CabinetSwitches,
      Cashier,
      ChuteFaults,
      MenuAccess,
      Ledger,
      Settings,
      Screen,
    ]);
    bind(ChuteFaults).toResolvedValue(construct(ChuteFaults), [Ledger, Settings, Alerts, MenuAccess]);
    bind(Bookkeeper).toResolvedValue(construct(Bookkeeper), [Ledger, Cashier, ChuteFaults, Settings, Catalog]);
  },
);
