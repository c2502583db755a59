import { useState } from 'preact/hooks';
import { message } from '../../messages/message.ts';
import { text } from '../../messages/text.ts';
import { PIN_DIGITS } from '../../protocol/money.ts';
import { HOLD_MS, useHold } from '../controls/hooks.ts';
import { formRows } from '../form/form.tsx';
import { useLink } from '../link/context.ts';
import type { OperatorPage, PageViewProps } from '../operator/operator-page.ts';
import { useSettings } from '../operator/settings-page.tsx';
import { useUi } from '../ui/context.ts';
import { useControls } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import { Page } from '../ui/page.tsx';
import type { Row } from '../ui/row.ts';
import { PinPad } from './pin-pad.tsx';

const STEPS = {
  choose: () => text('pin-choose', PIN_DIGITS),
  repeat: () => text('pin-repeat'),
  mismatch: () => text('pin-mismatch'),
};

export function NewPin({ close, onSaved }: PageViewProps & { onSaved(): void }) {
  const link = useLink();
  const { notices } = useUi();
  const [{ step, first }, setState] = useState<{ step: keyof typeof STEPS; first?: string }>({ step: 'choose' });
  const onDone = (pin: string) => {
    if (first === undefined) return setState({ step: 'repeat', first: pin });
    if (pin !== first) return setState({ step: 'mismatch' });
    close();
    return link.call.setPin(pin).then(onSaved, notices.showError);
  };
  return <PinPad help={STEPS[step]()} warning={step === 'mismatch'} onDone={onDone} onCancel={close} />;
}

/** The chord goes with the PIN, so the Test switch must be shown to work. */
function RemovePin({ close }: PageViewProps) {
  const link = useLink();
  const { layers, notices } = useUi();
  const remove = () => {
    close();
    link.call.setPin(null).then(() => notices.show(text('pin-removed')), notices.showError);
  };
  useHold(HOLD_MS, (targets) => targets.includes('test'), remove);
  const hints = layers.doorButtons.value
    ? { next: text('pin-cancel'), a: text('pin-remove-hold') }
    : { b: text('pin-cancel') };
  useControls({ b: close, next: close }, hints);
  return (
    <Page help={text('pin-remove-advice')}>
      <p class="question">{text('pin-remove-question')}</p>
    </Page>
  );
}

function AccessPage({ close }: PageViewProps) {
  const link = useLink();
  const { notices } = useUi();
  const form = useSettings('operator');
  const pinSet = link.topics.pinSet.value;
  const pin: Row = {
    id: 'pin',
    label: text('pin-label'),
    value: pinSet ? text('pin-is-set') : text('pin-is-none'),
    help: pinSet ? text('pin-change-help') : text('pin-none-help'),
    open: (back) => <NewPin close={back} onSaved={() => notices.show(text('pin-saved'))} />,
  };
  const remove: Row = {
    id: 'remove-pin',
    label: text('pin-remove'),
    help: text('pin-remove-help'),
    open: (back) => <RemovePin close={back} />,
  };
  return (
    <Menu rows={form ? [pin, ...formRows(form), ...(pinSet ? [remove] : [])] : []} onBack={close} loading={!form} />
  );
}

export const accessPage: OperatorPage = {
  id: 'access',
  title: message('access-title'),
  help: message('access-help'),
  order: 80,
  Summary: () => (useLink().topics.pinSet.value ? text('access-switch-or-pin') : text('access-switch-only')),
  View: AccessPage,
};
