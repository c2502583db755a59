import { Container } from 'inversify';
import { createNanoEvents } from 'nanoevents';
import { accessModule } from '#cabinet/access/module.ts';
import { CabinetSwitches } from '#cabinet/devices/cabinet-switches.ts';
import { Alerts } from '#cabinet/kernel/alerts.ts';
import { FEATURE } from '#cabinet/kernel/feature.ts';
import { Hub } from '#cabinet/kernel/hub.ts';
import { Log } from '#cabinet/kernel/log.ts';
import { Screen } from '#cabinet/kernel/screen.ts';
import { Catalog } from '#cabinet/library/catalog.ts';
import { PerGameSettings } from '#cabinet/library/per-game-settings.ts';
import { Cashier } from '#cabinet/money/cashier.ts';
import { moneyModule } from '#cabinet/money/module.ts';
import { Plays } from '#cabinet/money/plays.ts';
import { Settings } from '#cabinet/settings/settings.ts';
import { Database } from '#cabinet/storage/database.ts';
import { KeptValues } from '#cabinet/storage/kept-values.ts';
import { MIGRATIONS } from '#cabinet/storage/migrations/index.ts';
import { Reserve } from '#cabinet/storage/reserve.ts';
import { Offers } from '#cabinet/visits/offers.ts';
import { VisitScores } from '#cabinet/visits/visit-scores.ts';
import { Visits } from '#cabinet/visits/visits.ts';
import { defaultOf } from '#core/settings/field.ts';
import coinsForm from '#schemas/settings/coins.schema.json';
import gameForm from '#schemas/settings/game.schema.json';
import { closing, coinCall } from '#tests/support/door.ts';

export const TERMS = {
  cheap: defaultOf(gameForm),
  dear: { ...defaultOf(gameForm), price: 3, extraPlayerPrice: 2 },
};
const manifest = () => ({ finishes: true, joinInPlay: false, players: { max: 2 } });
export const MANIFESTS = { cheap: manifest(), dear: manifest() };
const dearestPrice = () => Math.max(...Object.values(TERMS).map((terms) => terms.price + terms.extraPlayerPrice));
const GAMES = Object.keys(TERMS).map((id) => ({
  id,
  summary: { title: `The ${id} one`, players: { max: 2 } },
  manifest: MANIFESTS[id],
}));

/** The money features on real SQLite, in coin mode, with two games. `restart` forgets all that is not on disk. */
export class MoneyRig {
  readonly database = new Database(':memory:');
  readonly current = { coins: { ...defaultOf(coinsForm), freePlay: false } };
  call;
  alerts;
  cashier;
  screen;
  private pass;
  private hub;
  private events;

  constructor(coins = {}) {
    Object.assign(this.current.coins, coins);
    this.database.exec(MIGRATIONS.join(''));
    this.restart();
  }

  get credits() {
    return this.hub.read('credits');
  }

  get visit() {
    return this.hub.read('visit');
  }

  get totals() {
    return this.call.books().lifetime.totals;
  }

  restart() {
    const [events, alerts] = [createNanoEvents(), new Map()];
    const page = { roles: new Set(['display']), emit: (_name, payload) => (this.pass = payload?.pass) };
    this.screen = { page, events: createNanoEvents() };
    const container = new Container({ defaultScope: 'Singleton', jitless: true });
    const neighbours = [
      [Database, this.database],
      [KeptValues, new KeptValues(this.database)],
      [Reserve, { allocate() {}, read: () => [], write: () => false, clear() {} }],
      [Hub, new Hub()],
      [Settings, { current: this.current, events }],
      [PerGameSettings, { termsOf: (id) => TERMS[id], dearestPrice }],
      [Catalog, { find: (id) => GAMES.find((game) => game.id === id), setAside: () => null, events }],
      [Alerts, { raise: (key, message) => alerts.set(key, message), clear: (key) => alerts.delete(key) }],
      [Log, { warn() {} }],
      [CabinetSwitches, { onEdge: () => () => {} }],
    ];
    for (const [token, value] of neighbours) container.bind(token).toConstantValue(value);
    container.bind(Screen).toConstantValue(this.screen);
    container.load(moneyModule, accessModule);
    container.bind(Offers).toResolvedValue((...parts) => new Offers(...parts), [Catalog, PerGameSettings, Settings]);
    container.bind(FEATURE).toResolvedValue((...parts) => new Visits(...parts), [Plays, Offers, Hub]);
    container
      .bind(FEATURE)
      .toResolvedValue((plays) => new VisitScores({ record() {}, skipAllNames() {} }, plays, this.database), [Plays]);
    const features = container.getAll(FEATURE);
    Object.assign(this, { events, alerts, cashier: container.get(Cashier), hub: container.get(Hub) });
    this.call = Object.fromEntries(
      features
        .flatMap(({ calls = {} }) => Object.entries(calls))
        .map(([name, { run }]) => [name, (...args) => run(...args, page)]),
    );
    this.call.insertCoin = (id, chute) => this.call.forwardDoorEdge(...coinCall(id, chute)[1]);
    for (const feature of features) this.hub.register(feature);
    for (const feature of features) feature.start?.();
  }

  set(coins) {
    Object.assign(this.current.coins, coins);
    this.events.emit('changed');
  }

  insert(count, chute = 1) {
    for (let coin = 0; coin < count; coin++) this.call.insertCoin(crypto.randomUUID(), chute);
  }

  play(id, game = 'cheap', players = 1) {
    return this.call.beginPlay({ id, game, players });
  }

  /** Presses Test, and returns the pass that the page is given. */
  openMenu() {
    this.call.forwardDoorEdge(closing('test')[0]);
    return this.pass;
  }

  visitMenu() {
    this.call.closeMenu(this.openMenu());
  }

  setReadOnly(readOnly) {
    this.database.exec(`PRAGMA query_only = ${readOnly}`);
  }
}
