import { useState } from 'preact/hooks';
import { isAmong } from '../../input/targets.ts';
import { text } from '../../messages/text.ts';
import { useInput } from '../input/context.ts';
import type { PageViewProps } from '../operator/operator-page.ts';
import { Page } from '../ui/page.tsx';
import { HOLD_MS, useCaptureHints, useDelay, useHold, usePresses } from './hooks.ts';
import { LivePanel } from './live-panel.tsx';

const IDLE_SECONDS = 30;

export function SwitchTest({ close }: PageViewProps) {
  const input = useInput();
  const wiring = input.wiring.value;
  const [presses, setPresses] = useState(0);
  usePresses(() => setPresses((count) => count + 1));
  useDelay(IDLE_SECONDS * 1000, presses, close);
  useHold(HOLD_MS, (targets) => targets.some((target) => target === 'test' || isAmong(target, ['b'])), close);
  useCaptureHints({ b: text('controls-test-leave') }, { a: text('controls-test-leave') }, close);
  return (
    <Page help={text('controls-test-advice', { seconds: IDLE_SECONDS })}>
      <LivePanel withJaguar={input.roster.all.value.some(({ id }) => wiring.profile(id)?.preset === 'jaguar')} />
    </Page>
  );
}
