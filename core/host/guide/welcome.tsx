import { useRef } from 'preact/hooks';
import { type Edge, switchKey } from '../../input/signals.ts';
import { text } from '../../messages/text.ts';
import { useCapture, useHold } from '../controls/hooks.ts';
import { StationPicture } from '../controls/panel-picture.tsx';
import { useUi } from '../ui/context.ts';
import { useBeat, useControls } from '../ui/hooks.ts';

const SKIP_HOLD_MS = 3000;
const CHASE = ['p1.up', 'p1.right', 'p1.down', 'p1.left', 'p1.a', 'p1.b', 'p1.c', 'p1.start'];
const CHASE_MS = 450;

/** Nothing is known about the controls yet, so any switch of any device begins, and holding one skips. */
export function Welcome({ begin, skip }: { begin(device: string): void; skip(): void }) {
  const { layers } = useUi();
  const pressed = useRef<Edge>(undefined);
  useCapture((edge) => {
    if (edge.stale) return;
    if (edge.down) pressed.current = edge;
    else if (pressed.current && switchKey(pressed.current) === switchKey(edge))
      layers.act('a', () => begin(edge.device));
  });
  useHold(SKIP_HOLD_MS, () => true, skip);
  useControls({}, {});
  const lit = CHASE[useBeat(CHASE_MS) % CHASE.length];
  return (
    <section class="guide-poster guide-welcome">
      <h1>{text('guide-welcome')}</h1>
      <p class="pitch">{text('guide-welcome-pitch')}</p>
      <StationPicture player={1} stateOf={(target) => (target === lit ? 'wanted' : 'idle')} />
      <h2>{text('guide-welcome-press')}</h2>
      <p class="note" onClick={skip}>
        {text('guide-welcome-skip')}
      </p>
    </section>
  );
}
