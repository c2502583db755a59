import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startCabinet } from '#tests/support/cabinet.ts';
import { scratchFolder, upright } from '#tests/support/service.ts';

test('dev plays each save, and shows each kind of mistake at its line', async () => {
  const folder = join(scratchFolder(), 'lamps');
  await upright(['new', folder]);
  const cabinet = await startCabinet({ size: [640, 480], command: ['dev', folder] });
  onTestFinished(() => cabinet.close());
  const scene = join(folder, 'scene', 'index.ts');
  const original = readFileSync(scene, 'utf8');
  // In one step, so that a save is never built twice.
  const save = (from, to) => {
    writeFileSync(join(folder, '.saving'), original.replace(from, to));
    renameSync(join(folder, '.saving'), scene);
  };
  const lineOf = (text) => original.split('\n').findIndex((line) => line.includes(text)) + 1;
  const problem = () => cabinet.page.locator('.preview-problem').allTextContents().then(String);
  // The newest frame is the one being warmed for the next save.
  const scores = () =>
    Promise.all(cabinet.page.frames().map((frame) => frame.evaluate('inspectGame().score').catch(() => null)));

  await cabinet.waitForScreen('game');
  save('private score = 0', 'private score = 7');
  await expect.poll(scores).toContain(7);
  await expect.poll(() => cabinet.page.locator('#stages iframe').count()).toBe(2);
  const topmost = await (await cabinet.page.locator('#stages iframe').last().elementHandle()).contentFrame();
  expect(await topmost.evaluate('inspectGame().score')).toBe(7);

  save('private score = 0', 'private score = = 0');
  await expect.poll(problem).toContain(`scene/index.ts:${lineOf('private score')}:`);

  for (const attempt of [1, 2, 3]) {
    save('sound.music(TUNE);', `throw new Error('Mistake ${attempt}');`);
    await expect.poll(problem).toContain(`Error: Mistake ${attempt}`);
  }
  const line = lineOf('sound.music');
  expect(await problem()).toMatch(new RegExp(`scene/index.ts:${line}:[\\s\\S]*> +${line} \\| +throw new Error`));
  await expect.poll(cabinet.service.output).toContain(`scene/index.ts:${line}:`);

  // A plays this game again, and not whichever is on the screen beneath.
  await cabinet.waitForScreen('select');
  await cabinet.press('right', 'a');
  await expect.poll(() => cabinet.service.output().split('Error: Mistake 3').length - 1).toBe(2);

  save(
    'sound.music(TUNE);',
    `console.log('Lit', [1]); this.load.image('sky', 'assets/skye.png').start(); this.input.keyboard.addKey('W');`,
  );
  await expect.poll(cabinet.service.output).toContain('Lit [1]\n');
  await expect
    .poll(cabinet.service.output)
    .toContain('assets/skye.png could not be loaded. The game has no such file.');
  expect(cabinet.service.output()).not.toContain('"keys"');
  await cabinet.waitForScreen('game');
  await cabinet.press('left');
  await expect.poll(cabinet.service.output).toContain('gets nothing until the manifest has "keys"');

  save('private score = 0', 'private score = 8');
  await expect.poll(scores).toContain(8);
  expect(await problem()).toBe('');
  expect(existsSync(join(cabinet.service.data, 'plugins'))).toBe(false);
});

test('dev plays the web template to its game over, and prints a mistake in it at its line', async () => {
  const folder = join(scratchFolder(), 'sparks');
  await upright(['new', folder, '--web']);
  expect(execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', folder], { encoding: 'utf8' })).toBe(
    '',
  );
  const cabinet = await startCabinet({ size: [640, 480], command: ['dev', folder] });
  onTestFinished(() => cabinet.close());
  const script = join(folder, 'game.js');
  const original = readFileSync(script, 'utf8');
  const save = (text) => {
    writeFileSync(join(folder, '.saving'), text);
    renameSync(join(folder, '.saving'), script);
  };

  save(`\nmisspelt();${original}`);
  await expect.poll(cabinet.service.output).toMatch(/misspelt is not defined\n.*game\.js:2:[\s\S]*> +2 \| misspelt/);
  save(`${original} Object.assign(state, { lives: 1, score: 12, spark: { x: 0, y: 0 } });`);
  await expect.poll(() => cabinet.page.locator('main').textContent()).toContain('12');
});
