import { useState } from 'preact/hooks';
import { controlName } from '../../input/names.ts';
import { isAmong, type Target } from '../../input/targets.ts';
import { isShown, isWired, type WayIn, waysIn } from '../../input/ways-in.ts';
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

function TrialPage({ advice, countdown, undo }: { advice: string; countdown: string; undo(): void }) {
  const held = useInput().held.value as Target[];
  useCaptureHints({ b: text('trial-undo') }, { a: text('trial-keep') }, undo);
  // Longer than the hold that keeps them, since B is part of every chord.
  useDelay(2 * HOLD_MS, (held.length > 0 && held.every((target) => isAmong(target, ['b']))) || null, undo);
  return (
    <div class="operator controls-trial">
      <Titled title={text('trial-title')}>
        <Page help={countdown}>
          <p class="trial-advice">{advice}</p>
          <LivePanel />
        </Page>
      </Titled>
    </div>
  );
}

function Trial({ id, asked }: ControlsOnTrial) {
  const { call, topics } = useLink();
  const input = useInput();
  const { notices } = useUi();
  const { flow } = useKiosk();
  const wiring = input.wiring.value;
  const chord = topics.pinSet.value ? topics.settings.value.operator.chord : null;
  const ways = waysIn(chord).filter((way) => isWired(way, wiring));
  const [pressed, setPressed] = useState<readonly Target[]>([]);
  usePresses(({ device, signal }) => setPressed((all) => [...new Set([...all, ...wiring.targets(device, signal)])]));

  const keep = () => call.keepControls(id).then(() => notices.show(text('trial-kept')), notices.showError);
  const undo = () => call.undoControls(id).then(() => notices.show(text('trial-undone'), 'bad'), notices.showError);
  // A switch that was down all along, such as a stuck one, shows nothing.
  const held = input.held.value.filter((target) => pressed.includes(target as Target));
  useDelay(HOLD_MS, ways.some((way) => isShown(way, pressed, held)) || null, keep);
  const seconds = useCountdown(asked ? SECONDS.asked : SECONDS.otherwise, null, undo);
  const inMenu = flow.operatorOpen.value;
  const [advice, countdown] = [adviceFor(ways, !inMenu), text('trial-countdown', { seconds })];
  return inMenu ? (
    <TrialPage advice={advice} countdown={countdown} undo={undo} />
  ) : (
    <p class="trial-banner">{text('trial-banner', { advice, countdown })}</p>
  );
}

/** Has the operator show that changed controls still open the menu. Outside the menu, play goes on meanwhile. */
export const controlsTrial: HostFeature = {
  Overlay: function ControlsTrial() {
    const trial = useLink().topics.controlsTrial.value;
    return trial && <Trial key={trial.id} {...trial} />;
  },
};
