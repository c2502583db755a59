import './stage.css';
import { rehearse } from '../../messages/rehearsal.ts';
import type { GameScene } from '../../sdk/game-scene.ts';
import { openStage } from '../open-stage.ts';
import { adaptToSandbox } from '../sandbox.ts';
import { loadEntry } from './entry.ts';
import { onFileFailed } from './internals.ts';
import { PhaserRun } from './phaser-run.ts';
import { offerWebStorage } from './web-storage.ts';

const NOT_FOUND = 404;

// Phaser plays on without a file that it could not load, and says nothing.
onFileFailed(({ src, xhrLoader }) => {
  const cause = xhrLoader?.status === NOT_FOUND ? 'The game has no such file' : 'A game can load only its own files';
  console.warn(`${src} could not be loaded. ${cause}.`);
});

adaptToSandbox();
openStage(async (manifest, { saves }) => {
  const keepStorageIn = offerWebStorage(saves);
  const [game] = await Promise.all([loadEntry(manifest.entry), document.fonts.ready]);
  const inspectable = () => game.scene.getScenes().find((scene): scene is GameScene => 'inspect' in scene);
  return {
    run(cabinet, fail) {
      keepStorageIn(cabinet.storage);
      Reflect.set(globalThis, 'cabinet', Reflect.get(globalThis, 'cabinet') ?? cabinet);
      return new PhaserRun(game, manifest, cabinet, fail);
    },
    inspect: () => inspectable()?.inspect() ?? null,
  };
});

// A canvas draws with whatever font is there, and does not wait for the right one.
// One that fails to arrive is no fault of the game's.
void Promise.allSettled([...document.fonts].map((font) => font.load()));

// A stage is usually made well before its game is chosen.
requestIdleCallback(() => rehearse(document.documentElement.lang || 'en'));
