import * as v from 'valibot';
import { type NamedSwitch, type SwitchCalls, type SwitchUse, unusedAlertKey } from '#core/protocol/devices.ts';
import type { Alerts } from '../kernel/alerts.ts';
import { ARG, DISPLAY, type Handlers } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { KeptValues } from '../storage/kept-values.ts';

const UNUSED_GAMES = 20;
const KEPT = ['switches', 'unused'] as const;

interface Tally {
  /** The last report that was counted. */
  readonly id?: string;
  readonly switches: readonly (NamedSwitch & { readonly games: number })[];
}

/** Alerts for switches that are stuck, or that nobody has pressed for so long that they may be broken. */
export class SwitchAlerts implements Feature {
  readonly calls: Handlers<SwitchCalls> = {
    reportStuckSwitches: { roles: DISPLAY, args: [v.array(ARG.text)], run: (names) => this.reportStuck(names) },
    countSwitchUse: {
      roles: DISPLAY,
      args: [
        v.object({
          id: ARG.id,
          used: v.array(ARG.id),
          unused: v.array(v.object({ key: ARG.id, device: ARG.id, name: ARG.text })),
          devices: v.array(ARG.id),
        }),
      ],
      run: (use) => this.count(use),
    },
    switchWorks: {
      roles: DISPLAY,
      args: [ARG.id],
      run: (key) => this.store({ ...this.tally, switches: this.tally.switches.filter((other) => other.key !== key) }),
    },
  };
  private stuck: readonly string[] = [];

  constructor(
    private readonly kept: KeptValues,
    private readonly alerts: Alerts,
  ) {}

  start(): void {
    this.raiseUnused();
  }

  private get tally(): Tally {
    return this.kept.get<Tally>(...KEPT) ?? { switches: [] };
  }

  private reportStuck(names: readonly string[]): void {
    for (const name of this.stuck) if (!names.includes(name)) this.alerts.clear(`stuck:${name}`);
    for (const name of names) this.alerts.raise(`stuck:${name}`, `${name} is stuck down.`);
    this.stuck = names;
  }

  private count({ id, used, unused, devices }: SwitchUse): void {
    const { tally } = this;
    if (tally.id === id) return;
    const standing = tally.switches.filter(({ key, device }) => !used.includes(key) && devices.includes(device));
    const switches = new Map(standing.map((entry) => [entry.key, entry]));
    for (const entry of unused) switches.set(entry.key, { ...entry, games: (switches.get(entry.key)?.games ?? 0) + 1 });
    this.store({ id, switches: [...switches.values()] });
  }

  private store(tally: Tally): void {
    for (const { key } of this.tally.switches) {
      if (!tally.switches.some((entry) => entry.key === key)) this.alerts.clear(unusedAlertKey(key));
    }
    this.kept.set(...KEPT, tally);
    this.raiseUnused();
  }

  private raiseUnused(): void {
    for (const { key, name } of this.tally.switches.filter(({ games }) => games >= UNUSED_GAMES)) {
      this.alerts.raise(
        unusedAlertKey(key),
        `${name} has not been pressed in the last ${UNUSED_GAMES} games. Test it.`,
      );
    }
  }
}
