import { randomUUID } from 'node:crypto';
import type { Device } from '#core/input/signals.ts';
import { message } from '#core/messages/message.ts';
import type { ControlsOnTrial, TrialCalls } from '#core/protocol/devices.ts';
import type { Alerts } from '../kernel/alerts.ts';
import { ARG, DISPLAY, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature, Wrappers } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import type { Settings } from '../settings/settings.ts';
import type { KeptValues } from '../storage/kept-values.ts';
import { CONTROLS_TRIAL } from '../storage/notes.ts';
import { type Controls, devicesInUse, keepsWaysIn } from './control-changes.ts';
import type { Devices } from './devices.ts';

const ALERT = 'controls-undone';
/** The settings that can shut the operator out. */
const RISKY_INPUT = ['keyboard', 'devices', 'serialPorts', 'deadZone', 'takeOver'] as const;
const RISKY_KEYS = ['operator.chord', ...RISKY_INPUT.map((name) => `input.${name}`)];

const isRisky = (keys: readonly string[]) => keys.some((key) => RISKY_KEYS.includes(key));

interface Trial extends ControlsOnTrial {
  /** What comes back if no way in is shown. */
  readonly before: Controls;
  readonly devices: readonly Device[];
}

/**
 * Keeps the old controls beside any change that disturbs a way into the operator menu, however the change was made,
 * until the display has seen a way in work.
 */
export class ControlsTrial implements Feature {
  readonly topics = { controlsTrial: () => this.published };
  readonly calls: Handlers<TrialCalls> = {
    controlsOnTrial: { roles: STAFF, args: [], run: () => this.published !== null },
    tryControls: { roles: STAFF, args: [ARG.values], run: (change) => this.tryOut(change) },
    keepControls: { roles: DISPLAY, args: [ARG.id], run: (id) => this.keep(id) },
    undoControls: { roles: DISPLAY, args: [ARG.id], run: (id) => this.undo(id) },
  };
  /** A backup replaces the settings unannounced. What it changed is judged when the service next starts. */
  readonly wrappers: Wrappers = {
    restore: (run) => this.restoring(run),
    restoreAs: (run) => this.restoring(run),
  };
  private isAsked = false;

  constructor(
    private readonly settings: Settings,
    private readonly devices: Devices,
    private readonly kept: KeptValues,
    private readonly alerts: Alerts,
    private readonly hub: Hub,
  ) {
    // Here and not in `start`, since a command may change the controls while the cabinet is off.
    settings.events.on('changing', (keys) => isRisky(keys) && this.open());
    settings.events.on('changed', (keys) => isRisky(keys) && this.judge());
  }

  start(): void {
    this.judge();
  }

  private get current(): Controls {
    const { input, operator } = this.settings.current;
    return { input, operator };
  }

  private get trial(): Trial | undefined {
    return this.kept.get(...CONTROLS_TRIAL);
  }

  private get published(): ControlsOnTrial | null {
    const { trial } = this;
    return trial && !this.isHarmless(trial) ? { id: trial.id, asked: trial.asked } : null;
  }

  /** Stored before the change is, so that a power cut cannot leave the change without its way back. */
  private open(): void {
    const { trial, isAsked, current: before } = this;
    const devices = devicesInUse(before.input, this.hub.running ? this.devices.states.peek() : null);
    this.kept.set(...CONTROLS_TRIAL, {
      before,
      devices,
      ...trial,
      id: randomUUID(),
      asked: isAsked || Boolean(trial?.asked),
    });
  }

  private async restoring(run: () => unknown): Promise<unknown> {
    this.open();
    try {
      return await run();
    } catch (error) {
      this.judge();
      throw error;
    }
  }

  private isHarmless({ asked, before, devices }: Trial): boolean {
    return !asked && keepsWaysIn(before, this.current, devices, this.hub.read('pinSet'));
  }

  private judge(): void {
    const { trial } = this;
    if (!trial) return;
    if (this.isHarmless(trial)) this.kept.delete(...CONTROLS_TRIAL);
    this.hub.changed('controlsTrial');
  }

  private tryOut(change: Record<string, unknown>): void {
    this.isAsked = true;
    try {
      this.settings.set('input', change);
    } finally {
      this.isAsked = false;
    }
  }

  private keep(id: string): void {
    if (this.trial?.id !== id) return;
    this.alerts.clear(ALERT);
    this.close();
  }

  private undo(id: string): void {
    const { trial } = this;
    if (trial?.id !== id) return;
    const { input, operator } = trial.before;
    this.settings.set('', {
      input: Object.fromEntries(RISKY_INPUT.map((name) => [name, input[name]])),
      operator: { chord: operator.chord },
    });
    if (!trial.asked) this.alerts.raise(ALERT, message('device-change-undone'));
    this.close();
  }

  private close(): void {
    this.kept.delete(...CONTROLS_TRIAL);
    this.hub.changed('controlsTrial');
  }
}
