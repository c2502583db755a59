import { computed } from '@preact/signals';
import { Wiring } from '../../input/wiring.ts';
import type { DeviceState } from '../../protocol/devices.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { InputSource } from './source.ts';

/** The devices that there are, whoever reads them, and what each of their switches works. */
export class DeviceRoster {
  readonly ofPage = computed<readonly DeviceState[]>(() => this.sources.flatMap((source) => source.devices.value));
  readonly all = computed(() => [...this.ofPage.value, ...this.link.topics.devices.value]);
  /** Something that a device needs the players to do. */
  readonly request = computed(() => this.sources.map((source) => source.request?.value).find(Boolean));
  readonly wiring = computed(() => new Wiring(this.link.topics.settings.value.input, this.all.value));

  constructor(
    private readonly link: ServiceLink,
    private readonly sources: readonly InputSource[],
  ) {}
}
