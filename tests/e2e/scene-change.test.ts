import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startCabinet } from '#tests/support/cabinet.ts';
import { doubledHands } from '#tests/support/doubled.ts';
import { scratchFolder } from '#tests/support/service.ts';

const MANIFEST = { id: 'pages', title: 'Pages', version: '1.0.0', sdk: 1, entry: 'game.js' };
/** It knows nothing of doubled presses. A press leads to the second scene, which notes what it hears. */
const GAME = `
import * as Phaser from 'phaser';
const heard = [];
export default class extends Phaser.Scene {
  inspect = () => heard;
  create({ second }) {
    this.cabinet.controls.onPress(({ control }) => {
      if (second) heard.push(control);
      else this.scene.restart({ second: true });
    });
  }
}`;

test("a doubled press does not reach a plain Phaser game's next scene, and counts twice within one", async () => {
  const game = join(scratchFolder(), MANIFEST.id);
  mkdirSync(game);
  writeFileSync(join(game, 'manifest.json'), JSON.stringify(MANIFEST));
  writeFileSync(join(game, 'game.js'), GAME);
  const cabinet = await startCabinet({ size: [640, 480], games: [game] });
  onTestFinished(() => cabinet.close());
  const doubled = await doubledHands(cabinet.page);
  await cabinet.play(MANIFEST.id);
  await doubled.press('a');
  await doubled.press('b');
  await expect.poll(cabinet.inspect).toEqual(['b', 'b']);
});
