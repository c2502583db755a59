import { text } from '../../messages/text.ts';
import type { ServiceLink } from '../link/service-link.ts';

/** It has a root of its own, since the host has nothing to draw before it is let in and given the screen. */
export function RefusalNotice({ link }: { link: ServiceLink }) {
  const apology = (heading: string, advice: string) => (
    <p class="apology refused">
      <b>{heading}</b>
      {advice}
    </p>
  );
  if (link.refused.value) return apology(text('link-refused'), text('link-refused-advice'));
  return link.state.value === 'waiting' ? apology(text('link-waiting'), text('link-waiting-advice')) : null;
}
