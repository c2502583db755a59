/** The engines that Upright carries, for games that come without their own: a file of an npm package, by its name here. */
export const CARRIED = {
  'phaser-2': 'phaser-ce/build/phaser.min.js',
  'phaser-3': 'phaser3/dist/phaser.min.js',
  'phaser-4': 'phaser/dist/phaser.min.js',
  p5: 'p5/lib/p5.min.js',
  'p5.sound': 'p5/lib/addons/p5.sound.min.js',
  jquery: 'jquery/dist/jquery.min.js',
} as const;

export type Carried = keyof typeof CARRIED;

/** Under dist. They are packed, since most cabinets never need one. */
export const packedLibrary = (name: string): string => `libraries/${name}.js.gz`;
