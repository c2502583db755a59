import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import sharp from 'sharp';
import { bootstrap } from '#cabinet/packaging/base-system.ts';
import { buildDeb } from '#cabinet/packaging/deb.ts';
import { DEPENDS } from '#cabinet/packaging/dependencies.ts';
import { cachedFolder, requirePrograms, run } from '#cabinet/packaging/tools.ts';
import { scratchFolder, startService } from '#tests/support/service.ts';

const QEMU = 'qemu-aarch64-static';
const ARM64 = ['--architectures=arm64', '--variant=extract'];

/** The arm64 package's native code, in Debian's own Node for arm64. It needs no emulated PC. */
export async function arm64() {
  requirePrograms({ [QEMU]: 'qemu-user-static', mmdebstrap: 'mmdebstrap' });
  const system = cachedFolder('node-arm64', DEPENDS, (root) => {
    bootstrap(scratchFolder(), [...ARM64, '--simulate', `--include=${DEPENDS.map((name) => name.split(' ')[0])}`]);
    bootstrap(root, [...ARM64, '--include=nodejs']);
    // Debian's base-files would make this link, had it been installed and not only unpacked.
    run('ln', ['-sfT', 'usr/lib', join(root, 'lib')]);
  });
  const [root, data, pictures] = [scratchFolder(), scratchFolder(), scratchFolder()];
  run('dpkg-deb', ['--extract', resolve(buildDeb('arm64')), root]);
  const node = [QEMU, '-L', system, join(system, 'usr/bin/node')];
  const program = [...node, join(root, 'usr/lib/upright/dist/cli/upright.cjs')];
  const arm = ([command, ...args]) =>
    execFileSync(command, args, { encoding: 'utf8', cwd: join(root, 'usr/lib/upright') });

  const loaded = "require('koffi').load('libc.so.6'); require('@serialport/bindings-cpp'); process.arch";
  assert.equal(arm([...node, '--print', loaded]).trim(), 'arm64');
  const picture = { create: { width: 1600, height: 1200, channels: 3, background: 'teal' } } as const;
  await sharp(picture).toFile(join(pictures, 'Teal.jpg'));

  const first = await startService({ data, program });
  try {
    await first.call.setSetting('coins.freePlay', false);
    await first.call.insertCoin('first', 1);
    arm([...program, 'content', 'import', 'concentration', 'bigPictures', pictures, '--add', '--data', data]);
  } finally {
    await first.stop('SIGKILL');
  }
  const second = await startService({ data, program });
  try {
    const { credits, games } = await second.call.status();
    assert.deepEqual([credits, games.filter(({ ok }) => ok).length], [1, 3]);
    assert.match((await second.cli('content', 'export', 'concentration', 'bigPictures')).stdout, /teal/i);
  } finally {
    await second.stop();
  }
  return 'Debian has every dependency. The service kept a coin and an imported picture through SIGKILL.';
}
