import { useState } from 'preact/hooks';
import { message } from '../../messages/message.ts';
import { text } from '../../messages/text.ts';
import { PIN_DIGITS } from '../../protocol/money.ts';
import { formRows } from '../form/form.tsx';
import { useLink } from '../link/context.ts';
import type { OperatorPage, PageViewProps } from '../operator/operator-page.ts';
import { useSettings } from '../operator/settings-page.tsx';
import { confirmedRow } from '../ui/confirm.tsx';
import { useUi } from '../ui/context.ts';
import { Menu } from '../ui/menu.tsx';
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
  const remove = confirmedRow(
    text('pin-remove'),
    text('pin-remove-question'),
    () => link.call.setPin(null).catch(notices.showError),
    text('pin-remove-help'),
  );
  return (
    <Menu
      rows={form ? [pin, ...formRows(form), ...(pinSet ? [{ ...remove, id: 'remove-pin' }] : [])] : []}
      onBack={close}
      loading={!form}
    />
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
