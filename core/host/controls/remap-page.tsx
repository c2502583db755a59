import { useLayoutEffect, useState } from 'preact/hooks';
import type { Player } from '../../input/controls.ts';
import { DOOR_STEPS, playerSteps, Remap } from '../../input/remap.ts';
import { type DeviceChoices, type Profile, withChoices } from '../../input/wiring.ts';
import { useInput } from '../input/context.ts';
import { useLink } from '../link/context.ts';
import { useUi } from '../ui/context.ts';
import { Page } from '../ui/page.tsx';
import { useCaptureHints, useCountdown } from './hooks.ts';
import { LivePanel } from './live-panel.tsx';
import { RemapQuestions } from './remap-questions.tsx';

const TRIAL_SECONDS = 20;

interface Props {
  readonly profile: Profile;
  /** Left out for the coin door. */
  readonly player?: Player;
  close(): void;
}

/** Asks for the controls, then lets them be tried. They are stored only once they have been shown to work. */
export function RemapPage({ profile, player, close }: Props) {
  const link = useLink();
  const input = useInput();
  const { notices } = useUi();
  const [remap] = useState(
    () => new Remap(profile, player ? playerSteps(profile, player) : DOOR_STEPS, input.edges.closed.peek()),
  );
  const [trial, setTrial] = useState<DeviceChoices[] | null>(null);
  const onDone = () => {
    const stored = link.topics.settings.peek().input.devices;
    if (remap.changed) return setTrial(withChoices(stored, profile.id, { bindings: remap.bindings }));
    notices.show('Nothing was changed.');
    close();
  };
  return trial ? (
    <Trial devices={trial} player={player ?? profile.player} close={close} />
  ) : (
    <RemapQuestions remap={remap} profile={profile} player={player} onDone={onDone} onCancel={close} />
  );
}

function Trial({ devices, player, close }: { devices: DeviceChoices[]; player: Player; close(): void }) {
  const link = useLink();
  const input = useInput();
  const { notices } = useUi();
  useLayoutEffect(() => input.roster.tryOut(devices), [input, devices]);
  useCaptureHints({ a: 'Hold to keep' }, { a: 'Hold to keep' });
  const secondsLeft = useCountdown(TRIAL_SECONDS, null, () => {
    notices.show('The old controls are back.', 'bad');
    close();
  });
  const keep = () =>
    link.call
      .setSetting('input.devices', devices)
      .then(() => notices.show('The new controls are kept.'), notices.showError)
      .finally(close);
  return (
    <Page help={`Try the new controls, and hold A or Test to keep them. The old ones come back in ${secondsLeft} s.`}>
      <LivePanel players={[player]} hold="a" onHeld={keep} />
    </Page>
  );
}
