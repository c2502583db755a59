import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { Random } from '#core/sdk/rules/random.ts';
import type { Machine } from '../machine.ts';
import { LEFT_BY_BROKEN } from '../packages.ts';
import { bringIn, coinOnTrial, UPDATES, untilTrial, untilUpdateEnds } from './upkeep.ts';

/** Each round is one cut of the running cabinet, and then this many during the boots that follow. */
const ROUNDS = [
  ['coins', 2],
  ['trial', 2],
  ['coins', 2],
  ['unpacking', 1],
  ['coins', 2],
  ['switching', 2],
  ['coins', 2],
] as const;

export async function powerCuts(machine: Machine) {
  const { emulator, keyboard } = machine;
  const random = new Random(machine.seed);
  const wait = (mostSeconds) => delay(random.float() * mostSeconds * 1000);
  const paths = { good: await bringIn(machine, 'good'), blind: await bringIn(machine, 'blind') };
  const update = (kind) => void machine.probe.attempt(`upright update ${paths[kind]}`);

  /** Each ends at the moment of the cut, and returns the least and the most credits that may come back. */
  const moments = {
    async coins(credits) {
      let [inserted, isCut] = [1, false];
      await machine.insertCoin();
      const feeding = (async () => {
        for (; !isCut; await delay(random.float() * 300)) {
          inserted++;
          await keyboard.chord('coin');
        }
      })().catch(() => {});
      await wait(4);
      const picture = await machine.look();
      isCut = true;
      await Promise.all([emulator.cutPower(), feeding]);
      const shown = await machine.creditsIn(picture);
      assert(shown > credits, `The screen showed ${shown} credits, after ${credits} and a coin.`);
      return [shown, credits + inserted];
    },
    async unpacking(credits) {
      update('good');
      await machine.probe.run(`until test -e ${UPDATES.work}; do sleep 0.5; done`);
      await wait(machine.bootSeconds / 5);
      return [credits, credits];
    },
    async switching(credits) {
      update('good');
      await untilTrial(machine);
      await wait(machine.bootSeconds / 3);
      return [credits, credits];
    },
    async trial(credits) {
      update('blind');
      await coinOnTrial(machine);
      return [credits + 1, credits + 1];
    },
  };

  let cuts = 0;
  for (const [moment, duringBoot] of ROUNDS) {
    await machine.toGameSelect();
    const [least, most] = await moments[moment]((await machine.probe.status()).credits);
    await emulator.cutPower();
    for (let boot = 0; boot < duringBoot; boot++) {
      await emulator.switchOn();
      await wait(machine.bootSeconds);
      await emulator.cutPower();
    }
    cuts += 1 + duringBoot;
    await machine.boot();
    await untilUpdateEnds(machine);
    const { credits, alerts } = await machine.untilStatus('the cabinet is up', ({ screen }) => screen);
    assert(
      least <= credits && credits <= most,
      `After a cut (${moment}): ${credits} credits, not ${least} to ${most}.`,
    );
    await machine.untilCredits(credits);
    assert.doesNotMatch(String(alerts), /damaged|database/i);
    await machine.probe.run(`! test -e ${LEFT_BY_BROKEN}`);
    console.error(`  ${cuts} cuts (${moment}, and ${duringBoot} in boots): ${credits} credits, of ${least} to ${most}`);
  }
  return `It came back from ${cuts} cuts, with every coin that it had shown.`;
}
