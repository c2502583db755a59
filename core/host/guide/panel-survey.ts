import type { InputSettings } from '#schemas/generated/input-settings.ts';
import type { Player } from '../../input/controls.ts';
import { DOOR_STEPS, playerSteps, Remap } from '../../input/remap.ts';
import { type Device, type Edge, PAGE_KEYBOARD } from '../../input/signals.ts';
import type { Target } from '../../input/targets.ts';
import { type DeviceChoices, type Profile, profileOf, withChoices } from '../../input/wiring.ts';

/** The players in turn, and then the coin door. */
const PARTS = [1, 2, undefined] as const;

/** The guide's questions about a whole cabinet. The answers add up to one change, which is stored only at the end. */
export class PanelSurvey {
  devices: readonly DeviceChoices[];
  /** The controls that the owner has worked. */
  readonly answered = new Set<Target>();
  remap: Remap;
  private at = 0;
  /** The signals that the owner has worked, by device. */
  private readonly worked = new Map<string, Set<string>>();
  private device: Device;

  /** At a first boot the layouts are only guesses, and give way to the answers without a word. */
  constructor(
    private readonly settings: InputSettings,
    private readonly panel: Device,
    private readonly closed: readonly Edge[],
    private readonly firstBoot: boolean,
  ) {
    this.devices = settings.devices;
    this.device = panel;
    this.remap = this.begin();
  }

  get player(): Player | undefined {
    return PARTS[this.at];
  }

  get isOver(): boolean {
    return this.at >= PARTS.length;
  }

  get profile(): Profile {
    const devices = withChoices(this.devices, this.storedAs, this.seat);
    return profileOf(this.device, { ...this.settings, devices });
  }

  /** A part is on whichever device answers first. Returns whether this press has moved it there. */
  follow(device: Device, edge: Edge): boolean {
    if (device.id === this.device.id || this.remap.changed) return false;
    const { at } = this.remap;
    this.device = device;
    this.remap = this.begin();
    this.remap.at = at;
    this.remap.accept(edge);
    return true;
  }

  /** Takes in the answers, and moves on to the next part. */
  finishPart(): void {
    const { remap, device, player } = this;
    if (remap.changed) {
      const isBare = device.kind === 'keyboard' || this.profile.preset.endsWith('encoder');
      const panel = player && isBare ? { panel: true } : {};
      this.devices = withChoices(this.devices, this.storedAs, { ...this.seat, ...panel, bindings: remap.bindings });
      this.worked.set(device.id, new Set([...(this.worked.get(device.id) ?? []), ...remap.chosen]));
      for (const step of remap.steps.filter((asked) => remap.signalsOf(asked).some((one) => remap.chosen.has(one))))
        for (const target of step) this.answered.add(target);
    }
    this.at++;
    if (!this.isOver) this.remap = this.begin();
  }

  /** The panel's encoder is stored as every keyboard, so that it can be moved to another socket. */
  private get storedAs(): string {
    const { id, kind } = this.device;
    const hasOwn = this.devices.some((choices) => choices.id === id && (choices.preset || choices.bindings));
    const isPanel = id === this.panel.id;
    return kind === 'keyboard' && isPanel && !hasOwn ? PAGE_KEYBOARD : id;
  }

  /** A stick or a pad belongs to the first player who is set up on it. */
  private get seat(): Pick<DeviceChoices, 'player'> {
    const { player, device } = this;
    return player && device.kind !== 'keyboard' && !this.worked.has(device.id) ? { player } : {};
  }

  private begin(): Remap {
    const { profile, player } = this;
    const isGuess = (signal: string) => this.firstBoot && !this.worked.get(profile.id)?.has(signal);
    return new Remap(profile, player ? playerSteps(profile, player) : DOOR_STEPS, this.closed, isGuess);
  }
}
