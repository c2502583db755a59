import { signal } from '@preact/signals';
import type { Player, PlayerControl } from '../../input/controls.ts';
import { controlLabel, playerOfSignal } from '../../input/labels.ts';
import type { Edge } from '../../input/signals.ts';
import type { DeviceRoster } from './device-roster.ts';
import type { EdgeFeed } from './edge-feed.ts';
import { KEYBOARD } from './keyboard-source.ts';

/** What the controls are called on the device that was used last. */
export class ButtonLabels {
  private readonly inUse = signal<{ device: string; player: Player } | null>(null);
  private readonly addressee = signal<Player | undefined>(undefined);
  private readonly lastDevices = new Map<Player, string>();
  /** True while the player uses a finger or a mouse, to whom the names of keys mean nothing. */
  readonly pointing = signal(matchMedia('(pointer: coarse)').matches);
  private shared = false;

  constructor(
    private readonly roster: DeviceRoster,
    edges: EdgeFeed,
  ) {
    edges.onEdge((edge) => edge.down && !edge.stale && this.follow(edge));
  }

  start(): void {
    // Not before the click, or the bar would shift under the finger.
    addEventListener('click', () => {
      if (!this.shared) this.pointing.value = true;
    });
  }

  /** Null if the device has no such control. */
  of(control: PlayerControl | 'stick'): string | null {
    if (this.pointing.value) return null;
    const wiring = this.roster.wiring.value;
    const present = this.roster.all.value.filter(({ connected }) => connected);
    const addressee = this.addressee.value;
    const device = addressee && this.lastDevices.get(addressee);
    const inUse = device && addressee > 1 ? { device, player: addressee } : this.inUse.value;
    const used = present.find(({ id }) => id === inUse?.device);
    const profile = wiring.profile(
      (
        used ??
        present.find(({ id }) => wiring.profile(id)?.panel) ??
        present.find(({ kind }) => kind !== 'keyboard') ??
        present.at(-1) ??
        KEYBOARD
      ).id,
    );
    if (!profile) return null;
    const player = (used && inUse?.player) ?? profile.player;
    return controlLabel(profile, player, control, wiring.settings.jaguarPro);
  }

  /** While several play at once the labels stay player 1's, so that the button bar does not change with every press. */
  share(shared: boolean): void {
    this.shared = shared;
    if (shared && this.inUse.peek()?.player !== 1) this.inUse.value = null;
  }

  /** Names this player's controls, while a game says that it is their turn. */
  address(player: Player | undefined): void {
    this.addressee.value = player;
  }

  private follow({ device, signal }: Edge): void {
    const profile = this.roster.wiring.peek().profile(device);
    const player = profile && playerOfSignal(profile, signal);
    if (player) this.lastDevices.set(player, device);
    if (player) this.pointing.value = false;
    const last = this.inUse.peek();
    if (player && (player === 1 || !this.shared) && (last?.device !== device || last.player !== player))
      this.inUse.value = { device, player };
  }
}
