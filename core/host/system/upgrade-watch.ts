import type { HostFeature } from '../feature.ts';
import type { Flow } from '../flow/flow.ts';
import type { ServiceLink } from '../link/service-link.ts';
import { until } from '../until.ts';

/** A page that outlives an upgrade of the service loads afresh, once nobody is playing. */
export class UpgradeWatch implements HostFeature {
  constructor(
    private readonly link: ServiceLink,
    private readonly flow: Flow,
  ) {}

  start(): void {
    const { version } = this.link.topics;
    const loaded = version.peek();
    const isDue = () => version.value !== loaded && ['attract', 'select'].includes(this.flow.screenName.value);
    void until(isDue).then(() => location.reload());
  }
}
