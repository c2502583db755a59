import { useEffect, useState } from 'preact/hooks';
import { onTimer } from '../../input/schedule.ts';
import { text } from '../../messages/text.ts';
import { useLink } from '../link/context.ts';
import { useUi } from '../ui/context.ts';
import { Titled } from '../ui/page.tsx';
import { PinPad } from './pin-pad.tsx';

const waitText = (seconds: number) =>
  seconds > 90 ? text('pin-wait-minutes', { minutes: Math.ceil(seconds / 60) }) : text('pin-wait-seconds', { seconds });

/** The service answers the right PIN by opening the menu. */
export function PinPrompt({ onCancel }: { onCancel(): void }) {
  const link = useLink();
  const { notices, sounds } = useUi();
  const [wrong, setWrong] = useState(false);
  const [wait, setWait] = useState(0);
  useEffect(() => void link.call.pinWaitSeconds().then(setWait, notices.showError), [link, notices]);
  useEffect(() => (wait > 0 ? onTimer(1000, () => setWait(wait - 1)) : undefined), [wait]);

  const submit = async (pin: string) => {
    setWrong(false);
    const { admitted, waitSeconds } = await link.call.tryPin(pin);
    if (admitted) return;
    sounds.play('refuse');
    setWrong(true);
    setWait(waitSeconds);
  };
  const advice = wrong ? text('pin-wrong') : text('pin-staff-only');
  return (
    <div class="operator pin-prompt">
      <Titled title={text('pin-enter')}>
        <PinPad
          help={wait > 0 ? waitText(wait) : advice}
          warning={wrong || wait > 0}
          onDone={(pin) => wait === 0 && submit(pin).catch(notices.showError)}
          onCancel={onCancel}
        />
      </Titled>
    </div>
  );
}
