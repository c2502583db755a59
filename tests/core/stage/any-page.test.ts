import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

test('the part of the stage that any page needs brings in nothing of Phaser', () => {
  const { metafile } = buildSync({
    entryPoints: ['core/stage/open-stage.ts'],
    bundle: true,
    write: false,
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs);
  expect(inputs).toContain('core/stage/stage-cabinet.ts');
  expect(inputs.filter((file) => file.includes('phaser'))).toEqual([]);
});
