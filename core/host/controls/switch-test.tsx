import { useState } from 'preact/hooks';
import { PLAYERS } from '../../input/controls.ts';
import { targetOf } from '../../input/targets.ts';
import { useInput } from '../input/context.ts';
import type { PageViewProps } from '../operator/operator-page.ts';
import { Page } from '../ui/page.tsx';
import { useCaptureHints, useDelay } from './hooks.ts';
import { LivePanel } from './live-panel.tsx';

const IDLE_SECONDS = 30;

export function SwitchTest({ close }: PageViewProps) {
  const input = useInput();
  const [presses, setPresses] = useState(0);
  useDelay(IDLE_SECONDS * 1000, presses, close);
  useCaptureHints({ b: 'Hold to leave' }, { a: 'Hold to leave' }, close);
  const wiring = input.wiring.value;
  return (
    <Page help={`A tick marks each switch that has worked. To leave, hold B or Test, or wait ${IDLE_SECONDS} seconds.`}>
      <LivePanel
        players={PLAYERS.filter(
          (player) => wiring.isBound(targetOf(player, 'a')) || wiring.isBound(targetOf(player, 'up')),
        )}
        withJaguar={input.roster.all.value.some(({ id }) => wiring.profile(id)?.preset === 'jaguar')}
        hold="b"
        onHeld={close}
        onPress={() => setPresses((count) => count + 1)}
      />
    </Page>
  );
}
