import { useState } from 'preact/hooks';
import type { Player } from '../../input/controls.ts';
import { fullName } from '../../input/names.ts';
import type { Bindings } from '../../input/presets.ts';
import { DOOR_STEPS, playerSteps, Remap } from '../../input/remap.ts';
import type { Profile } from '../../input/wiring.ts';
import { text } from '../../messages/text.ts';
import { useInput } from '../input/context.ts';
import { useUi } from '../ui/context.ts';
import { RemapQuestions } from './remap-questions.tsx';

interface Props {
  readonly profile: Profile;
  /** Left out for the coin door. */
  readonly player?: Player;
  onRemapped(bindings: Bindings): void;
  close(): void;
}

/** Asks for the controls, and hands on a map that has lost none that matters. */
export function RemapPage({ profile, player, onRemapped, close }: Props) {
  const input = useInput();
  const { notices } = useUi();
  const [remap] = useState(
    () => new Remap(profile, player ? playerSteps(profile, player) : DOOR_STEPS, input.edges.closed.peek()),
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
  return <RemapQuestions remap={remap} profile={profile} player={player} onDone={finish} onCancel={cancel} />;
}
