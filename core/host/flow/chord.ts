import { computed } from '@preact/signals';
import { onTimer } from '../../input/schedule.ts';
import type { InputService } from '../input/input-service.ts';
import type { ServiceLink } from '../link/service-link.ts';

/** The controls of the chord that asks for the PIN. There are none until a PIN is set. */
function chordOf({ topics }: ServiceLink): string[] {
  return topics.pinSet.value ? topics.settings.value.operator.chord.split('+').map((control) => `p1.${control}`) : [];
}

export function isChordHeld(link: ServiceLink, input: InputService): boolean {
  const chord = chordOf(link);
  return chord.length > 0 && chord.every((control) => input.held.value.includes(control));
}

/**
 * Whether the press that is being handled turns out to be part of the chord, whose buttons never land at the same
 * instant. That is known when the rest follow or one is let go, and a stuck one is not waited for longer than the chord takes.
 */
export async function becomesChord(link: ServiceLink, input: InputService): Promise<boolean> {
  // The press is not among the held controls until its listeners have run.
  await Promise.resolve();
  const begun = chordOf(link).filter((control) => input.held.value.includes(control));
  if (begun.length === 0) return false;
  const verdict = computed(() => {
    if (isChordHeld(link, input)) return true;
    return begun.every((control) => input.held.value.includes(control)) ? null : false;
  });
  const stops: (() => void)[] = [];
  return new Promise<boolean>((resolve) => {
    stops.push(
      verdict.subscribe((known) => known !== null && resolve(known)),
      onTimer(link.topics.settings.peek().operator.chordSeconds * 1000, () => resolve(false)),
    );
  }).finally(() => {
    for (const stop of stops) stop();
  });
}
