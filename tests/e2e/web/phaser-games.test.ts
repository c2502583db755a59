import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { writeGame } from '#tests/fixtures/games.ts';
import { startCabinet } from '#tests/support/cabinet.ts';
import { colorsAt } from './pages.ts';

const GAMES = {
  clicks: `export default class extends Phaser.Scene {
    create() { globalThis.cookie = document.cookie; this.input.on('pointerdown', () => (globalThis.heard = 'click')); }
  }`,
  pads: `new Phaser.Game({ type: Phaser.AUTO, width: 64, height: 48, input: { gamepad: true }, scene: { create() {
    this.add.image(32, 24, '__WHITE').setDisplaySize(30, 30).setTint(0xff0000);
    this.input.gamepad.on('down', (pad, { index }) => (globalThis.heard = 'button ' + index));
  } } });`,
  physics: `import { GameScene } from 'upright/sdk';
    export default class extends GameScene {
      constructor() { super({ physics: { arcade: {} } }); }
      begin() { this.physics.add.overlap([], []); }
      layout() { this.physics.add.collider([], []); }
      inspect() { return [this.physics.world.bounds.width, this.physics.world.colliders.length]; }
    }`,
};
let cabinet;
const seen = (code) => expect.poll(() => cabinet.stage().evaluate(code));

beforeAll(async () => {
  const scores = { tables: [{ id: 'best', title: 'Best' }] };
  const games = Object.entries(GAMES).map(([id, code]) =>
    writeGame(id, { kind: 'phaser', scores }, { 'game.js': code }),
  );
  cabinet = await startCabinet({ size: [640, 480], games });
});
afterEach(() => cabinet.show());
afterAll(() => cabinet?.close());

test('the panel clicks in a Phaser game that takes only clicks, its cookie is empty, and a score may be text', async () => {
  await cabinet.play('clicks');
  await cabinet.page.locator('svg.pointer').waitFor();
  await cabinet.press('a');
  await seen('[globalThis.heard, cookie]').toEqual(['click', '']);
  await cabinet.stage().evaluate(`cabinet.finish({ scores: [{ player: 1, table: 'best', score: '1053' }] })`);
  await cabinet.waitForScreen('name');
  expect((await cabinet.service.call.scoreBoards('clicks'))[0].entries).toMatchObject([{ score: 1053 }]);
});

test('a Phaser game gets the panel as a gamepad, and its tints without a GPU', async () => {
  await cabinet.play('pads');
  await cabinet.press('b');
  await seen('globalThis.heard').toBe('button 1');
  expect(await colorsAt(cabinet, [320, 220])).toEqual(['ff0000']);
});

test("a resize gives physics a world of the new size, and replaces the layout's colliders alone", async () => {
  await cabinet.play('physics');
  await cabinet.page.setViewportSize({ width: 700, height: 480 });
  await seen('inspectGame()').toEqual([700, 2]);
});
