import { moneyText } from '../../credits/figures.ts';
import { controlName } from '../../input/names.ts';
import { waysIn } from '../../input/ways-in.ts';
import { text, textOf } from '../../messages/text.ts';
import { useCountdown } from '../controls/hooks.ts';
import { useLink } from '../link/context.ts';
import { Confetti } from '../screens/names/confetti.tsx';
import { useControls } from '../ui/hooks.ts';

/** It names the chord, so it does not stay up for long. */
const SHOWN_SECONDS = 30;

export function DoneStep({ close }: { close(): void }) {
  const { settings, pinSet } = useLink().topics;
  const { coins, operator } = settings.value;
  const hold = waysIn(operator.chord).find(({ name }) => name === 'chord')?.hold ?? [];
  const chord = hold.map((target) => textOf(controlName(target))).join(' + ');
  useCountdown(SHOWN_SECONDS, null, close);
  useControls({ a: close }, { a: text('guide-play') });
  return (
    <section class="guide-poster">
      <Confetti />
      <h1>{text('guide-done')}</h1>
      <dl>
        <dt>{text('guide-step-price')}</dt>
        <dd>
          {coins.freePlay ? text('guide-free') : text('coins-price', { price: moneyText(coins.creditPrice, coins) })}
        </dd>
        <dt>{text('guide-done-menu')}</dt>
        <dd>
          {pinSet.value ? text('guide-done-chord', { chord, seconds: operator.chordSeconds }) : text('guide-done-test')}
        </dd>
        <dt>{text('guide-done-next')}</dt>
        <dd>{text('guide-done-more')}</dd>
      </dl>
    </section>
  );
}
