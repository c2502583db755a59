import { useState } from 'preact/hooks';
import type { Player } from '../../input/controls.ts';
import { fullName } from '../../input/names.ts';
import type { Bindings } from '../../input/presets.ts';
import { DOOR_STEPS, playerSteps, Remap } from '../../input/remap.ts';
import { StrayAxes } from '../../input/stray-axes.ts';
import type { Profile } from '../../input/wiring.ts';
import { text } from '../../messages/text.ts';
import { useInput } from '../input/context.ts';
import { useUi } from '../ui/context.ts';
import { Page } from '../ui/page.tsx';
import { useCapture, useCaptureHints, useDelay } from './hooks.ts';
import { RemapQuestions } from './remap-questions.tsx';

const HANDS_OFF_MS = 3000;

interface Props {
  readonly profile: Profile;
  /** Left out for the coin door. */
  readonly player?: Player;
  onRemapped(bindings: Bindings): void;
  close(): void;
}

function HandsOff({ strays, onDone }: { strays: StrayAxes; onDone(): void }) {
  useCapture((edge) => strays.movedAlone(edge));
  useCaptureHints({}, {});
  useDelay(HANDS_OFF_MS, true, onDone);
  return (
    <Page help={text('remap-hands-off-help')}>
      <p class="question">{text('remap-hands-off')}</p>
    </Page>
  );
}

/** Asks for the controls, and hands on a map that has lost none that matters. */
export function RemapPage({ profile, player, onRemapped, close }: Props) {
  const input = useInput();
  const { notices } = useUi();
  const [strays] = useState(() => new StrayAxes(profile, input.edges.movedAxes.values()));
  const [isWatching, setWatching] = useState(strays.any);
  const [remap] = useState(
    () =>
      new Remap(
        profile,
        player ? playerSteps(profile, player) : DOOR_STEPS,
        input.edges.closed.peek(),
        undefined,
        strays,
      ),
  );
  const cancel = () => {
    close();
    notices.show(text('remap-unchanged'));
  };
  const finish = () => {
    const { changed, lost, bindings } = remap;
    if (!changed) return cancel();
    close();
    if (lost) notices.show(text('remap-lost', { control: fullName([lost]) }), 'bad');
    else onRemapped(bindings);
  };
  if (isWatching) return <HandsOff strays={strays} onDone={() => setWatching(false)} />;
  return <RemapQuestions remap={remap} profile={profile} player={player} onDone={finish} onCancel={cancel} />;
}
