import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OUTPUT, pack } from '#cabinet/packaging/deb.ts';
import { remove } from '#cabinet/packaging/tools.ts';
import { version } from '../../package.json';
import { DATA } from './probe.ts';

export const LEFT_BY_BROKEN = `${DATA}/left-by-the-broken-version`;
const PROGRAM = 'usr/lib/upright/dist/cli/upright.cjs';
const atStart = (code) => (program) => program.replace('\n', `\nif (process.argv.includes('start')) { ${code} }\n`);

const CHANGES = {
  good: {},
  /** It ruins the database, and then ends. */
  crashing: {
    [PROGRAM]: atStart(`for (const file of ['${DATA}/cabinet.db', '${LEFT_BY_BROKEN}'])
      require('fs').writeFileSync(file, 'ruined'); process.exit(1);`),
  },
  /** Its service takes coins, but its display never starts. */
  blind: {
    [PROGRAM]: atStart(`require('fs').writeFileSync('${LEFT_BY_BROKEN}', '');`),
    'usr/lib/upright/dist/session/compositor': () => '#!/bin/sh\nexec sleep infinity\n',
  },
};

/** The built package, as a later version of this kind. */
export function laterPackage(kind: keyof typeof CHANGES, folder: string) {
  const [root, file, later] = [join(folder, 'package'), join(folder, `${kind}.deb`), `${version}+${kind}`];
  remove(root);
  execFileSync('dpkg-deb', ['--raw-extract', join(OUTPUT, `upright_${version}_amd64.deb`), root]);
  const renumber = (text) => text.replace(version, later);
  const changes = { 'DEBIAN/control': renumber, 'usr/lib/upright/package.json': renumber, ...CHANGES[kind] };
  for (const [path, change] of Object.entries(changes))
    writeFileSync(join(root, path), change(readFileSync(join(root, path), 'utf8')));
  pack(root, file);
  remove(root);
  return { file, version: later };
}
