import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test('menus, forms and operator pages need neither the input devices nor the flow, so another page can show them', () => {
  const files = ['ui', 'form', 'operator'].flatMap((name) => {
    const folder = join('core/host', name);
    return readdirSync(folder).map((file) => join(folder, file));
  });
  expect(files).toContain('core/host/form/form.tsx');
  expect(
    files.filter((file) => /from '\.\.\/(input|flow|screens|runners|stage)\//.test(readFileSync(file, 'utf8'))),
  ).toEqual([]);
});
