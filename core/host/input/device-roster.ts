import { computed, signal } from '@preact/signals';
import { type DeviceChoices, Wiring } from '../../input/wiring.ts';
import type { DeviceState } from '../../protocol/devices.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { InputSource } from './source.ts';

/** The devices that there are, whoever reads them, and what each of their switches works. */
export class DeviceRoster {
  readonly ofPage = computed<readonly DeviceState[]>(() => this.sources.flatMap((source) => source.devices.value));
  readonly all = computed(() => [...this.ofPage.value, ...this.link.topics.devices.value]);
  /** Something that a device needs the players to do. */
  readonly request = computed(() => this.sources.map((source) => source.request?.value).find(Boolean));
  private readonly trial = signal<DeviceChoices[] | null>(null);
  readonly wiring = computed(() => {
    const { input } = this.link.topics.settings.value;
    return new Wiring({ ...input, devices: this.trial.value ?? input.devices }, this.all.value);
  });

  constructor(
    private readonly link: ServiceLink,
    private readonly sources: readonly InputSource[],
  ) {}

  /** Uses other device choices until the returned function is called. They are not stored, so a restart forgets them. */
  tryOut(devices: DeviceChoices[]): () => void {
    this.trial.value = devices;
    return () => {
      this.trial.value = null;
    };
  }
}
