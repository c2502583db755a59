// What a game gets for "phaser": the library itself, with the stage's own Game class (see stage-game.ts).
export * from 'phaser';
export const { Game } = globalThis.Phaser;
export default globalThis.Phaser;
