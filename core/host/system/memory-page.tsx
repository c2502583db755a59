import { useLayoutEffect, useState } from 'preact/hooks';
import { message } from '../../messages/message.ts';
import { text, textOf } from '../../messages/text.ts';
import type { SystemFacts } from '../../protocol/upkeep.ts';
import { useLink } from '../link/context.ts';
import type { PageViewProps } from '../operator/operator-page.ts';
import { REFRESH_SECONDS, useWatched } from '../operator/use-watched.ts';
import { Menu } from '../ui/menu.tsx';
import { sizeText } from './wording.ts';

const SAMPLES = 60;
const HEADROOM = 1.25;

type Sample = SystemFacts['memory'] & { readonly page: number };

const GAUGES = [
  { name: 'service', title: message('system-memory-service') },
  { name: 'page', title: message('system-memory-page') },
  { name: 'display', title: message('system-memory-display') },
  { name: 'free', title: message('system-memory-free') },
] as const;

/** Only Chromium tells. */
const pageMemory = (): number => (performance as { memory?: { usedJSHeapSize: number } }).memory?.usedJSHeapSize ?? 0;

function Gauge({ title, values }: { title: string; values: readonly number[] }) {
  const [now = 0, peak] = [values.at(-1), Math.max(1, ...values)];
  const height = (value: number) => 1 - value / (peak * HEADROOM);
  const line = values.flatMap((value, index) => [index, index + 1].map((x) => `${x},${height(value)}`));
  return (
    <figure class="gauge">
      <figcaption>
        {title} <b>{now > 0 ? sizeText(now) : text('system-memory-unknown')}</b>
      </figcaption>
      <svg viewBox={`0 0 ${values.length} 1`} preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,1 ${line.join(' ')} ${values.length},1`} />
        <polyline points={line.join(' ')} />
      </svg>
    </figure>
  );
}

export function MemoryPage({ close }: PageViewProps) {
  const link = useLink();
  const facts = useWatched(() => link.call.systemFacts());
  const [samples, setSamples] = useState<readonly Sample[]>([]);
  useLayoutEffect(() => {
    if (facts) setSamples((earlier) => [...earlier, { ...facts.memory, page: pageMemory() }].slice(-SAMPLES));
  }, [facts]);
  const help = text('system-memory-span', { minutes: (SAMPLES * REFRESH_SECONDS) / 60 });
  return (
    <Menu
      rows={[{ id: 'clear', label: text('system-memory-clear'), help, pick: () => setSamples(samples.slice(-1)) }]}
      onBack={close}
    >
      <div class="gauges">
        {GAUGES.map(({ name, title }) => (
          <Gauge key={name} title={textOf(title)} values={samples.map((sample) => sample[name])} />
        ))}
      </div>
    </Menu>
  );
}
