import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '#tests/support/service.ts';
import { importCircles } from './import-circles.ts';

function circlesIn(files) {
  const root = scratchFolder();
  for (const [name, source] of Object.entries(files)) {
    mkdirSync(dirname(join(root, 'core', name)), { recursive: true });
    writeFileSync(join(root, 'core', name), source);
  }
  return importCircles(root, ['core']);
}

test('two files that import each other are a circle, even for a type alone', () => {
  expect(circlesIn({ 'a.ts': "import { b } from './b.ts';", 'b.ts': "import type { A } from './a.ts';" })).toEqual([
    ['core/a.ts imports core/b.ts', 'core/b.ts imports core/a.ts'],
  ]);
});

test('folders can be in a circle where no files are', () => {
  const files = { 'x/a.ts': "await import('../y/b.ts');", 'y/b.ts': '', 'x/d.ts': '' };
  expect(circlesIn(files)).toEqual([]);
  expect(circlesIn({ ...files, 'y/c.ts': "export * from '#core/x/d.ts';" })).toHaveLength(1);
});
