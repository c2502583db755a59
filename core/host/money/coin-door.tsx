import { signal } from '@preact/signals';
import { type DoorEdge, DoorReader } from '../../credits/door-reader.ts';
import { onTimer } from '../../input/schedule.ts';
import { isCoin } from '../../input/targets.ts';
import type { HostFeature } from '../feature.ts';
import type { DeviceRoster } from '../input/device-roster.ts';
import type { EdgeFeed } from '../input/edge-feed.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { Sounds } from '../ui/sounds.ts';
import { CoinToast } from './coin-toast.tsx';
import type { Outbox } from './outbox.ts';

const TOAST_MS = 2200;

/** Forwards the door's edges that the page reads, and answers every coin with a sound and a picture. */
export class CoinDoor implements HostFeature {
  /** Counts the coins that have come since the toast appeared. */
  private readonly toast = signal(0);
  private hideToast?: () => void;
  readonly Overlay = () => (this.toast.value > 0 ? <CoinToast coins={this.toast.value} /> : null);

  constructor(
    private readonly link: ServiceLink,
    private readonly roster: DeviceRoster,
    private readonly edges: EdgeFeed,
    private readonly sounds: Sounds,
    private readonly outbox: Outbox,
  ) {}

  start(): void {
    const door = new DoorReader(() => this.roster.wiring.peek());
    this.edges.onEdge((edge, reader) => {
      const ofDoor = reader === 'page' && door.read(edge);
      if (ofDoor) this.forward(ofDoor);
    });
    this.link.on('paidIn', () => this.answer());
  }

  /** Only coins wait for a service that is away. A menu that opened minutes after Test might open for anybody. */
  private forward(edge: DoorEdge): void {
    const connected = this.link.state.peek() === 'connected';
    if (isCoin(edge.control)) {
      if (!connected && edge.down && edge.cause === 'worked') this.answer();
      this.outbox.add(edge);
    } else if (connected) void this.link.call.forwardDoorEdge(edge);
  }

  private answer(): void {
    this.sounds.play('coin');
    this.toast.value++;
    this.hideToast?.();
    this.hideToast = onTimer(TOAST_MS, () => {
      this.toast.value = 0;
    });
  }
}
