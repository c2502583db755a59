import { useState } from 'preact/hooks';
import { controlName } from '../../input/names.ts';
import { isAmong, type Target } from '../../input/targets.ts';
import { isShown, isWired, type Proof, type WayIn, waysIn } from '../../input/ways-in.ts';
import { text, textOf } from '../../messages/text.ts';
import type { ControlsOnTrial } from '../../protocol/devices.ts';
import type { HostFeature } from '../feature.ts';
import { useKiosk } from '../flow/context.ts';
import { useInput } from '../input/context.ts';
import { useLink } from '../link/context.ts';
import { useUi } from '../ui/context.ts';
import { Page, Titled } from '../ui/page.tsx';
import { HOLD_MS, useCaptureHints, useCountdown, useDelay, usePresses } from './hooks.ts';
import { LivePanel } from './live-panel.tsx';

/** Whoever changed the controls by a command may have to walk to the cabinet. */
const SECONDS = { asked: 30, otherwise: 120 };

/** `inPublic` keeps the chord's buttons from whoever is standing by. */
function adviceFor(ways: readonly WayIn[], inPublic: boolean): string {
  const hold = ways.find(({ name }) => name === 'chord')?.hold;
  if (!hold) return text(ways.length > 0 ? 'trial-door' : 'trial-no-way');
  const chord = inPublic ? text('trial-unnamed-chord') : hold.map((target) => textOf(controlName(target))).join(' + ');
  return text(ways.length > 1 ? 'trial-either' : 'trial-chord', { chord });
}

interface PageProps {
  readonly advice: string;
  readonly countdown: string;
  readonly shows?: (target: Target) => boolean;
  undo(): void;
}

export function TrialPage({ advice, countdown, shows, undo }: PageProps) {
  const held = useInput().held.value as Target[];
  useCaptureHints({ b: text('trial-undo') }, { a: text('trial-keep') }, undo);
  // Longer than the hold that keeps them, since B is part of every chord.
  useDelay(2 * HOLD_MS, (held.length > 0 && held.every((target) => isAmong(target, ['b']))) || null, undo);
  return (
    <Titled title={text('trial-title')}>
      <Page help={countdown}>
        <p class="trial-advice">{advice}</p>
        <LivePanel shows={shows} />
      </Page>
    </Titled>
  );
}

/** Keeps the controls on trial once one of these ways is shown to work, and otherwise undoes them after a time. */
export function useTrial(id: string, ways: readonly Proof[], seconds: number, onSettled: (kept: boolean) => void) {
  const { call } = useLink();
  const input = useInput();
  const { notices } = useUi();
  const wiring = input.wiring.value;
  const [pressed, setPressed] = useState<readonly Target[]>([]);
  usePresses(({ device, signal }) => setPressed((all) => [...new Set([...all, ...wiring.targets(device, signal)])]));

  const keep = () => call.keepControls(id).then(() => onSettled(true), notices.showError);
  const undo = () =>
    call.undoControls(id).then(() => {
      notices.show(text('trial-undone'), 'bad');
      onSettled(false);
    }, notices.showError);
  // A switch that was down all along, such as a stuck one, shows nothing.
  const held = input.held.value.filter((target) => pressed.includes(target as Target));
  useDelay(HOLD_MS, ways.some((way) => isShown(way, pressed, held)) || null, keep);
  return { countdown: text('trial-countdown', { seconds: useCountdown(seconds, null, undo) }), undo };
}

function Trial({ id, asked }: ControlsOnTrial) {
  const { topics } = useLink();
  const wiring = useInput().wiring.value;
  const { notices } = useUi();
  const { flow } = useKiosk();
  const chord = topics.pinSet.value ? topics.settings.value.operator.chord : null;
  const ways = waysIn(chord).filter((way) => isWired(way, wiring));
  const seconds = asked ? SECONDS.asked : SECONDS.otherwise;
  const { countdown, undo } = useTrial(id, ways, seconds, (kept) => kept && notices.show(text('trial-kept')));
  const inMenu = flow.operatorOpen.value;
  const advice = adviceFor(ways, !inMenu);
  return inMenu ? (
    <div class="operator controls-trial">
      <TrialPage advice={advice} countdown={countdown} undo={undo} />
    </div>
  ) : (
    <p class="trial-banner">{text('trial-banner', { advice, countdown })}</p>
  );
}

/** Has the operator show that changed controls still open the menu. Outside the menu, play goes on meanwhile. */
export const controlsTrial: HostFeature = {
  Overlay: function ControlsTrial() {
    const { controlsTrial, guide } = useLink().topics;
    // The guide holds the trial of what it has asked for.
    const trial = guide.value?.step === 'controls' ? null : controlsTrial.value;
    return trial && <Trial key={trial.id} {...trial} />;
  },
};
