import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fixture, writeGame } from '#tests/fixtures/games.ts';
import { startCabinet } from '#tests/support/cabinet.ts';
import { scratchFolder, upright } from '#tests/support/service.ts';
import { median } from '../probe.ts';
import { startUpRatio } from '../start-up.ts';

const RUNS = 5;

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function startUp() {
  const [few, many] = [scratchFolder(), scratchFolder()];
  for (let index = 0; index < 1000; index++) writeGame(`game-${index}`, {}, {}, join(many, 'plugins'));
  const examining = await timed(() => upright(['list', '--data', many]));
  const ratio = await startUpRatio({ data: many }, { data: few });
  return [
    { measure: 'Start-up with 1,000 more games', value: ratio, unit: 'x', atMost: 1.2 },
    { measure: 'Examining 1,000 new games, once', value: examining, unit: 'ms' },
  ];
}

async function endlessLoop() {
  const games = [writeGame('loops', {}, { 'game.js': readFileSync(fixture('unruly/loops.js')) })];
  const cabinet = await startCabinet({ games, settings: { 'system.stallSeconds': 2 } });
  await cabinet.openGame('loops');
  const value = await timed(async () => {
    await cabinet.press('start');
    await cabinet.page.waitForFunction(() => document.querySelector('.select') !== null, null, { polling: 10 });
  });
  await cabinet.close();
  return { measure: 'An endless loop to game select', value, unit: 'ms', atMost: 3000 };
}

async function reload() {
  const folder = join(scratchFolder(), 'lamps');
  await upright(['new', folder]);
  const cabinet = await startCabinet({ command: ['dev', folder] });
  const scene = join(folder, 'scene', 'index.ts');
  const original = readFileSync(scene, 'utf8');
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await cabinet.waitForScreen('game');
    // An author thinks between saves, while the next stage warms.
    await cabinet.page.waitForTimeout(1500);
    const edited = original.replace('sound.music(TUNE);', `console.log('Save ${run}');`);
    const started = cabinet.page.waitForEvent('console', (message) => message.text() === `Save ${run}`);
    writeFileSync(scene, edited);
    times.push(await timed(() => started));
  }
  await cabinet.close();
  return {
    measure: 'A save to the game running again, in upright dev',
    value: median(times),
    unit: 'ms',
    atMost: 1000,
  };
}

export default async () => [...(await startUp()), await endlessLoop(), await reload()];
