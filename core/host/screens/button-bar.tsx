import './button-bar.css';
import { ACTION_BUTTONS } from '../../input/controls.ts';
import { text } from '../../messages/text.ts';
import { useInput } from '../input/context.ts';
import { CreditDisplay } from '../money/credit-display.tsx';
import { AFrameLater } from '../ui/a-frame-later.tsx';
import { useUi } from '../ui/context.ts';
import type { Hints } from '../ui/layers.ts';
import { VisitStatus } from './visit-status.tsx';

const ORDER = ['stick', ...ACTION_BUTTONS, 'start', 'pause'] as const;

function DoorHints({ hints: { next = text('ui-next'), a = text('ui-select') } }: { hints: Hints }) {
  return (
    <>
      {next && (
        <span class="hint">
          <kbd>{text('bar-service')}</kbd>
          {next}
        </span>
      )}
      {a && (
        <span class="hint">
          <kbd class="key-a">{text('bar-test')}</kbd>
          {a}
        </span>
      )}
    </>
  );
}

function PlayerHints({ hints }: { hints: Hints }) {
  const input = useInput();
  const { layers } = useUi();
  const isOfUse = (control: string) => control !== 'stick' || !input.labels.pointing.value;
  return ORDER.filter((control) => hints[control] && isOfUse(control)).map((control) => {
    const label = input.labels.of(control) ?? (control === 'pause' ? input.labels.of('start') : null);
    return (
      <span class="hint" data-control={control} onClick={() => control !== 'stick' && layers.dispatch(control)}>
        {label && <kbd class={`key-${control}`}>{label}</kbd>}
        <span>{hints[control]}</span>
      </span>
    );
  });
}

function CurrentHints() {
  const { layers } = useUi();
  const hints = layers.top.value?.hints ?? {};
  return (
    <AFrameLater>{layers.doorButtons.value ? <DoorHints hints={hints} /> : <PlayerHints hints={hints} />}</AFrameLater>
  );
}

/** Names the buttons that work now. Each can be clicked, so a mouse or a finger can do everything too. */
export function ButtonBar() {
  return (
    <footer class="button-bar">
      <CurrentHints />
      <VisitStatus />
      <CreditDisplay />
    </footer>
  );
}
