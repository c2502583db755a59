import { useEffect, useState } from 'preact/hooks';
import { onTimer } from '../../input/schedule.ts';
import { useLink } from '../link/context.ts';
import { useUi } from '../ui/context.ts';
import { Titled } from '../ui/page.tsx';
import { counted } from '../ui/words.ts';
import { PinPad } from './pin-pad.tsx';

const waitText = (seconds: number) =>
  seconds > 90 ? counted(Math.ceil(seconds / 60), 'minute') : counted(seconds, 'second');

export function PinPrompt({ onAdmitted, onCancel }: { onAdmitted(): void; onCancel(): void }) {
  const link = useLink();
  const { notices, sounds } = useUi();
  const [wrong, setWrong] = useState(false);
  const [wait, setWait] = useState(0);
  useEffect(() => void link.call.pinWaitSeconds().then(setWait, notices.showError), [link, notices]);
  useEffect(() => (wait > 0 ? onTimer(1000, () => setWait(wait - 1)) : undefined), [wait]);

  const submit = async (pin: string) => {
    setWrong(false);
    const { admitted, waitSeconds } = await link.call.tryPin(pin);
    if (admitted) return onAdmitted();
    sounds.play('refuse');
    setWrong(true);
    setWait(waitSeconds);
  };
  const advice = wrong ? 'That is not the PIN.' : 'For staff only.';
  return (
    <div class="operator pin-prompt">
      <Titled title="Enter PIN">
        <PinPad
          help={wait > 0 ? `Too many wrong tries. Wait ${waitText(wait)}.` : advice}
          warning={wrong || wait > 0}
          onDone={(pin) => wait === 0 && submit(pin).catch(notices.showError)}
          onCancel={onCancel}
        />
      </Titled>
    </div>
  );
}
