import { useState } from 'preact/hooks';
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
  choose: `Choose ${PIN_DIGITS.min} to ${PIN_DIGITS.max} digits.`,
  repeat: 'Enter it once more.',
  mismatch: 'The two were not the same. Start again.',
};

function NewPin({ close }: PageViewProps) {
  const link = useLink();
  const { notices } = useUi();
  const [{ step, first }, setState] = useState<{ step: keyof typeof STEPS; first?: string }>({ step: 'choose' });
  const onDone = (pin: string) => {
    if (first === undefined) return setState({ step: 'repeat', first: pin });
    if (pin !== first) return setState({ step: 'mismatch' });
    close();
    return link.call.setPin(pin).then(() => notices.show('The PIN is set.'), notices.showError);
  };
  return <PinPad help={STEPS[step]} warning={step === 'mismatch'} onDone={onDone} onCancel={close} />;
}

function AccessPage({ close }: PageViewProps) {
  const link = useLink();
  const { notices } = useUi();
  const form = useSettings('operator');
  const pinSet = link.topics.pinSet.value;
  const pin: Row = {
    label: 'PIN',
    value: pinSet ? 'Set' : 'None',
    help: pinSet
      ? 'Choose a new PIN. The test switch never asks for it.'
      : 'Only the test switch opens this menu now. With a PIN, the button chord does too.',
    open: (back) => <NewPin close={back} />,
  };
  const remove = confirmedRow(
    'Remove PIN',
    'Remove the PIN? Only the test switch will open this menu.',
    () => link.call.setPin(null).catch(notices.showError),
    'Turns the button chord off.',
  );
  return (
    <Menu rows={form ? [pin, ...formRows(form), ...(pinSet ? [remove] : [])] : []} onBack={close} loading={!form} />
  );
}

export const accessPage: OperatorPage = {
  title: 'Access',
  help: 'A PIN and a button chord, for a cabinet without a test switch.',
  order: 80,
  Summary: () => (useLink().topics.pinSet.value ? 'Test switch or PIN' : 'Test switch only'),
  View: AccessPage,
};
