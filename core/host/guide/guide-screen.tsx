import '../operator/operator.css';
import './guide.css';
import { useLayoutEffect } from 'preact/hooks';
import { message } from '../../messages/message.ts';
import { textOf } from '../../messages/text.ts';
import { GUIDE_STEPS, type GuideState, type GuideStep } from '../../protocol/guide.ts';
import { useLink } from '../link/context.ts';
import { Logo } from '../screens/logo.tsx';
import { useUi } from '../ui/context.ts';
import { classes } from '../ui/hooks.ts';
import { NeedsBackRow } from '../ui/menu.tsx';
import { ControlsStep } from './controls-step.tsx';
import { DoneStep } from './done-step.tsx';
import { PinStep } from './pin-step.tsx';
import { PriceStep } from './price-step.tsx';

const STEP_NAMES = {
  controls: message('guide-step-controls'),
  price: message('guide-step-price'),
  pin: message('guide-step-pin'),
  done: message('guide-step-done'),
};

function Progress({ step }: { step: GuideStep }) {
  const reached = GUIDE_STEPS.indexOf(step);
  return (
    <ol class="guide-steps">
      {GUIDE_STEPS.map((name, at) => (
        <li class={classes(at < reached && 'past', at === reached && 'now')}>
          <i>{at < reached ? '' : at + 1}</i>
          {textOf(STEP_NAMES[name])}
        </li>
      ))}
    </ol>
  );
}

export function GuideScreen({ step, firstBoot, close }: GuideState & { close(): void }) {
  const { call } = useLink();
  const { layers, notices } = useUi();
  useLayoutEffect(
    () => () => {
      layers.doorButtons.value = false;
    },
    [layers],
  );
  const goTo = (next: GuideStep) => () => call.showGuide(next).catch(notices.showError);
  return (
    <div class="guide operator" data-step={step}>
      <header>
        <Logo />
        <Progress step={step} />
      </header>
      <NeedsBackRow.Provider value={true}>
        {step === 'controls' && <ControlsStep firstBoot={firstBoot} next={goTo('price')} skip={close} />}
        {step === 'price' && <PriceStep next={goTo('pin')} back={goTo('controls')} />}
        {step === 'pin' && <PinStep next={goTo('done')} back={goTo('price')} />}
        {step === 'done' && <DoneStep close={close} />}
      </NeedsBackRow.Provider>
    </div>
  );
}
