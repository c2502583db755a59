// Each trial runs in a page of its own, with the Phaser that the stage serves, and fails if Phaser stops working so.
import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Chromium } from '#cabinet/display/chromium.ts';

/** A game with one running scene and a sleeping loop. `step` moves it on by 16 ms. */
const RIG = `
  import * as Phaser from 'phaser';
  import * as internals from './core/stage/phaser/internals.ts';
  globalThis.rig = new Promise((resolve) => {
    const create = function () {
      setTimeout(() => {
        game.loop.sleep();
        const step = () => game.step(game.loop.now, 16);
        const square = this.textures.createCanvas('square', 4, 4);
        square.context.fillStyle = '#fff';
        square.context.fillRect(0, 0, 4, 4);
        resolve({ Phaser, internals, game, scene: this, step });
      });
    };
    const config = { type: Phaser.CANVAS, width: 64, height: 48, banner: false, fps: { smoothStep: false } };
    const game = new Phaser.Game({ ...config, scene: { create } });
  });`;

const TRIALS = {
  cropOf: {
    run: ({ internals, scene }) => {
      const { x, y, width, height } = internals.cropOf(scene.add.image(0, 0, 'square').setCrop(1, 0, 2, 3));
      return [x, y, width, height];
    },
    gives: [1, 0, 2, 3],
  },
  rotationOf: { run: ({ internals, scene }) => internals.rotationOf(scene.cameras.main.setRotation(0.5)), gives: 0.5 },
  isFollowing: {
    run: ({ internals: { isFollowing }, scene: { cameras } }) => [
      isFollowing(cameras.main),
      isFollowing(cameras.main.startFollow({ x: 0, y: 0 })),
      isFollowing(cameras.main.stopFollow()),
    ],
    gives: [false, true, false],
  },
  hasTimers: {
    run: ({ internals, scene, step }) =>
      [() => {}, () => scene.time.delayedCall(24, () => {}), step, step, step].map((action) => {
        action();
        return internals.hasTimers(scene);
      }),
    gives: [false, true, true, true, false],
  },
  hasSceneChanges: {
    run: ({ internals, game, scene, step }) =>
      [() => {}, () => scene.scene.pause(), step].map((action) => {
        action();
        return internals.hasSceneChanges(game);
      }),
    gives: [false, true, false],
  },
  stepBy: {
    run: ({ internals, game }) => {
      const deltas = [];
      game.events.on('step', (_time, delta) => deltas.push(delta));
      internals.stepBy(game, 90_000, 20);
      internals.stepBy(game, 500_000, 7);
      return deltas;
    },
    gives: [20, 7],
  },
  timeTweensBySteps: {
    run: ({ internals, game, scene }) => {
      internals.timeTweensBySteps(game);
      const target = { x: 0 };
      scene.tweens.add({ targets: target, x: 1000, duration: 1000 });
      const places = [1, 2, 3].map((count) => {
        internals.stepBy(game, count * 100, 100);
        return target.x;
      });
      return Math.round(places[2] - places[1]);
    },
    gives: 100,
  },
  onTextPainted: {
    run: ({ internals, scene }) => {
      const text = scene.add.text(0, 0, 'a');
      let isPainted = false;
      internals.onTextPainted((painted) => {
        isPainted = painted === text;
      });
      const changes = [() => text.setText('b'), () => text.setColor('#f00'), () => text.setFontSize(30)];
      return [...changes, () => text.setX(5)].map((change) => {
        isPainted = false;
        change();
        return isPainted;
      });
    },
    gives: [true, true, true, false],
  },
  onFileFailed: {
    run: async ({ internals, scene: { load }, game }) => {
      const failed = [];
      internals.onFileFailed(({ src, xhrLoader }) => failed.push([src, xhrLoader.status]));
      game.loop.wake();
      await new Promise((resolve) => load.text('a', 'missing.txt').text('b', '/').once('complete', resolve).start());
      return failed;
    },
    gives: [['missing.txt', 404]],
  },
  drawOnly: {
    run: ({ internals, game, scene, step }) => {
      const wanted = scene.add.image(10, 10, 'square');
      scene.add.image(20, 10, 'square');
      scene.add.sprite(30, 10, 'square');
      scene.add.text(38, 8, 'a', { backgroundColor: '#fff', color: '#fff' });
      const texture = scene.textures.addDynamicTexture('drawn', 4, 4);
      internals.drawOnly(game.renderer, (picture) => picture === wanted);
      texture.stamp('square', null, 2, 2).render();
      step();
      const redAt = (context, x, y) => context.getImageData(x, y, 1, 1).data[0];
      return [...[10, 20, 30, 40].map((x) => redAt(game.context, x, 10)), redAt(texture.context, 2, 2)];
    },
    gives: [255, 0, 0, 0, 255],
  },
  takeMouseInScenePixels: {
    run: ({ internals, game, scene }) => {
      game.canvas.style.cssText = 'margin: 100px; width: 640px';
      game.scale.refresh();
      internals.takeMouseInScenePixels(game);
      game.canvas.dispatchEvent(new MouseEvent('mousedown', { clientX: 12, clientY: 34 }));
      return [scene.input.activePointer.x, scene.input.activePointer.y];
    },
    gives: [12, 34],
  },
  holdBackScenes: {
    run: ({ internals, game, step }) => {
      const order = [];
      const release = internals.holdBackScenes(game);
      game.scene.add('late', { create: () => order.push('created') });
      game.scene.start('late');
      step();
      release(() => order.push('first'));
      game.scene.add('after', { create: () => order.push('at once') }, true);
      return order;
    },
    gives: ['first', 'created', 'at once'],
  },
  routeSoundThrough: {
    run: async ({ Phaser, internals, game }) => {
      const context = new OfflineAudioContext(1, 256, 8000);
      // Phaser resumes a context that it is given, which one that has yet to render refuses.
      context.resume = async () => {};
      game.config.audio.context = context;
      const manager = new Phaser.Sound.WebAudioSoundManager(game);
      const buffer = context.createBuffer(1, 256, 8000);
      buffer.getChannelData(0).fill(1);
      game.cache.audio.add('hum', buffer);
      internals.routeSoundThrough(manager, new GainNode(context, { gain: 0.25 }));
      manager.volume = 0.5;
      manager.play('hum');
      return (await context.startRendering()).getChannelData(0)[200];
    },
    gives: 0.125,
  },
  addToScenes: {
    run: ({ Phaser, internals, game, scene }) => {
      const isFree = !('cabinet' in scene);
      let made = 0;
      internals.addToScenes('cabinet', () => ++made);
      const [plain, taken] = [game.scene.add('plain', { create() {} }), new Phaser.Scene()];
      taken.cabinet = 'mine';
      return [isFree, scene.cabinet, scene.cabinet, plain.cabinet, taken.cabinet];
    },
    gives: [true, 1, 1, 2, 'mine'],
  },
};

let browser: Browser;
let script: string;
beforeAll(async () => {
  const stdin = { contents: RIG, resolveDir: '.' };
  script = buildSync({ stdin, bundle: true, write: false, alias: { phaser: './dist/stage/phaser.js' } }).outputFiles[0]
    .text;
  browser = await chromium.launch({ executablePath: new Chromium().locate(), args: ['--disable-gpu'] });
});
afterAll(() => browser.close());

async function inRig(run) {
  const page = await browser.newPage();
  try {
    const files = { '/': '<body><script src="rig.js" charset="utf-8"></script>', '/rig.js': script };
    await page.route('**', (route) => {
      const { pathname } = new URL(route.request().url());
      const contentType = pathname === '/' ? 'text/html' : 'text/javascript';
      return route.fulfill({ status: pathname in files ? 200 : 404, contentType, body: files[pathname] });
    });
    await page.goto('http://rig.localhost/');
    return await page.evaluate(`rig.then(${run})`);
  } finally {
    await page.close();
  }
}

test('the stage has the one version of Phaser that package.json names, and each use of its internals has a trial', async () => {
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await inRig(({ Phaser, internals }) => [Phaser.VERSION, Object.keys(internals).sort()])).toEqual([
    devDependencies.phaser,
    Object.keys(TRIALS).sort(),
  ]);
});

test.each(Object.entries(TRIALS))('%s works on this Phaser', async (_, { run, gives }) => {
  expect(await inRig(run)).toEqual(gives);
});
