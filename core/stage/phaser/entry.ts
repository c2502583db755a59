import * as Phaser from 'phaser';
import { entryUrl } from '../engine.ts';
import { runPage } from './page-scripts.ts';
import { type GameConfig, StageGame } from './stage-game.ts';

/** A game may wait for a font or a file before it makes itself. This is within the time that it has to load. */
const LATE_GAME_MS = 1500;

Object.assign(globalThis, { Phaser: { ...Phaser, Game: StageGame } });

function configOf(exports: Record<string, unknown>): GameConfig | null {
  const isScene = (value: unknown) => typeof value === 'function' && value.prototype instanceof Phaser.Scene;
  const exported = exports.default ?? Object.values(exports).find(isScene);
  if (typeof exported === 'function' || Array.isArray(exported)) return { scene: exported as GameConfig['scene'] };
  if (typeof exported !== 'object' || exported === null) return null;
  return 'scene' in exported ? (exported as GameConfig) : { scene: exported as GameConfig['scene'] };
}

/** Runs a game's entry, and boots Phaser for what it exports unless it has done so itself. */
export async function loadEntry(entry: string): Promise<StageGame> {
  const url = entryUrl(entry);
  const exports = await (entry.endsWith('.html') ? runPage(url) : import(url.href));
  const config = configOf(exports);
  // A scene that is exported by name may only be part of a game that the module is about to make.
  if (!StageGame.current && !(config && exports.default)) {
    // These fired before the game was there to hear them.
    document.dispatchEvent(new Event('DOMContentLoaded', { bubbles: true }));
    dispatchEvent(new Event('load'));
    await Promise.race([StageGame.made, new Promise((resolve) => setTimeout(resolve, LATE_GAME_MS))]);
  }
  const game = StageGame.current ?? (config && new StageGame(config));
  if (!game)
    throw new Error(`${entry} must export a Phaser scene, a list of scenes or a game config, or call new Phaser.Game.`);
  await game.ready;
  return game;
}
