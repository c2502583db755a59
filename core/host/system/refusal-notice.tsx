import type { ServiceLink } from '../link/service-link.ts';

/** It has a root of its own, since the host has nothing to draw before it is let in. */
export function RefusalNotice({ link }: { link: ServiceLink }) {
  return link.refused.value ? (
    <p class="apology refused">
      <b>This page is not let in.</b>
      Open the whole address that Upright printed after “Ready:”. It is new for each start.
    </p>
  ) : null;
}
