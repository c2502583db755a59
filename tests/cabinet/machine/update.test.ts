import { execFileSync } from 'node:child_process';
import fs, {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DataFolder } from '#cabinet/kernel/paths.ts';
import { UpdateFolder } from '#cabinet/machine/update/places.ts';
import { discardSavedData, putDataBack, saveData } from '#cabinet/machine/update/saved-data.ts';
import { Updater } from '#cabinet/machine/update/updater.ts';
import { put } from '#cabinet/packaging/tools.ts';
import { textOf } from '#core/messages/text.ts';
import { startCabinet } from '#tests/support/cabinet.ts';
import { scratchFolder, startService, upright } from '#tests/support/service.ts';

vi.spyOn(console, 'log').mockImplementation(() => {});

const PROGRAM = 'dist/cli/upright.cjs';
const ARCHITECTURE = execFileSync('dpkg', ['--print-architecture'], { encoding: 'utf8' }).trim();
const DATA_STEPS = { 'save-data': saveData, 'put-data-back': putDataBack, 'discard-saved-data': discardSavedData };

/** Its program is one word, which says how the stand-in cabinet behaves. */
function packageOf(behaviour, fields = {}, change = (_root) => {}) {
  const [root, file] = [scratchFolder(), join(scratchFolder(), 'new.deb')];
  const all = { Package: 'upright', Version: '2.0', Architecture: ARCHITECTURE, Maintainer: 'x', Description: 'x' };
  const control = Object.entries({ ...all, ...fields }).map(([name, value]) => `${name}: ${value}\n`);
  put(root, 'DEBIAN/control', control.join(''));
  put(root, `usr/lib/upright/${PROGRAM}`, behaviour);
  change(root);
  execFileSync('dpkg-deb', ['--build', root, file]);
  return file;
}

/** Every version but the first changes the data as it starts, as a migration does. */
function machine() {
  const [packaged, folder, data] = [
    scratchFolder(),
    new UpdateFolder(scratchFolder()),
    new DataFolder(scratchFolder()),
  ];
  put(packaged, PROGRAM, 'old');
  put(data.root, 'cabinet.db', 'old');
  put(data.root, 'plugins/game/manifest.json', '{}');
  mkdirSync(folder.inbox);
  symlinkSync(packaged, folder.current);
  const program = () => readFileSync(join(folder.current, PROGRAM), 'utf8');
  const cabinet = {
    backUp: vi.fn(),
    stop: vi.fn(),
    handleData: vi.fn((step) => DATA_STEPS[step](data)),
    start: vi.fn(() => {
      if (program() === 'old') return () => true;
      writeFileSync(data.path('cabinet.db'), program());
      put(data.root, 'added', '');
      execFileSync('rm', ['-rf', data.path('plugins')]);
      if (program() === 'works') writeFileSync(folder.proof, '');
      return () => program() !== 'crashes';
    }),
  };
  const updater = new Updater(folder, cabinet, 500);
  return {
    folder,
    data,
    cabinet,
    updater,
    state: () => ({
      program: program(),
      database: readFileSync(data.path('cabinet.db'), 'utf8'),
      entries: readdirSync(data.root).filter((name) => name !== 'update'),
    }),
    async install(file) {
      copyFileSync(file, folder.request);
      await updater.install();
      const { result, text } = folder.readOutcome();
      return `${result}: ${textOf(text)}`;
    },
  };
}

const AS_BEFORE = { program: 'old', database: 'old', entries: ['cabinet.db', 'plugins'] };
const UPDATED = { program: 'works', database: 'works', entries: ['added', 'cabinet.db'] };

describe('the updater', () => {
  test('installs a version that reaches the screen, and runs and writes nothing else of the package', async () => {
    const [{ install, state, cabinet, folder }, trace] = [machine(), join(scratchFolder(), 'trace')];
    const file = packageOf('works', { Depends: 'dpkg (>= 1.0)' }, (root) => {
      put(root, 'DEBIAN/postinst', `#!/bin/sh\ntouch ${trace}\n`, 0o755);
      put(root, trace, '');
      put(root, 'usr/lib/upright/helper', '', 0o4755);
    });
    expect(await install(file)).toBe('installed: Upright 2.0 is installed.');
    expect(state()).toEqual(UPDATED);
    expect(cabinet.backUp).toHaveBeenCalledBefore(cabinet.stop);
    expect(existsSync(trace)).toBe(false);
    expect(fs.statSync(join(folder.current, 'helper')).mode & 0o7000).toBe(0);

    expect(await install(packageOf('stalls'))).toMatch(/^went back/);
    expect(state()).toEqual(UPDATED);
    expect(readdirSync(folder.versions)).toHaveLength(1);
  });

  test.each([
    ['crashes', /^went back: Upright 2.0 stopped before/],
    ['stalls', /^went back: Upright 2.0 did not reach attract mode/],
  ])('goes back, with the data, from a version that %s', async (behaviour, outcome) => {
    const { install, state, cabinet, folder } = machine();
    expect(await install(packageOf(behaviour))).toMatch(outcome);
    expect(state()).toEqual(AS_BEFORE);
    expect(cabinet.start).toHaveBeenCalledTimes(2);
    expect(folder.isBusy()).toBe(false);
  });

  const cutShort = () => {
    const file = packageOf('works');
    fs.truncateSync(file, fs.statSync(file).size - 100);
    return file;
  };
  test.each([
    ['the package "hello"', () => packageOf('works', { Package: 'hello' })],
    ['for s390x machines', () => packageOf('works', { Architecture: 's390x' })],
    ['needs system packages', () => packageOf('works', { Depends: 'dpkg (>= 999)' })],
    [
      'links or special files',
      () => packageOf('works', {}, (root) => symlinkSync('/etc', `${root}/usr/lib/upright/e`)),
    ],
    ['not a Debian package', () => 'package.json'],
    ['damaged', cutShort],
  ])('refuses a file (%s) while the cabinet plays on', async (why, make) => {
    const { install, state, cabinet, folder } = machine();
    expect(await install(make())).toMatch(new RegExp(`^refused: .*${why}`));
    expect([state(), folder.isBusy(), cabinet.stop.mock.calls]).toEqual([AS_BEFORE, false, []]);
  });

  test('installs nothing without a backup and a copy of the data', async () => {
    const { install, state, cabinet } = machine();
    for (const step of [cabinet.backUp, cabinet.handleData]) {
      step.mockImplementationOnce(() => {
        throw new Error('No space left');
      });
      expect(await install(packageOf('works'))).toMatch(/^refused: .*No space left/);
      expect(state()).toEqual(AS_BEFORE);
    }
    expect(cabinet.start).toHaveBeenCalledTimes(cabinet.stop.mock.calls.length);
  });

  test.each(['works', 'crashes'])(
    'leaves one whole version if cut off at any rename, when the new one %s',
    async (how) => {
      const [file, rename] = [packageOf(how), fs.renameSync];
      const allow = (renames) => {
        fs.renameSync = (from, to) => (renames-- > 0 ? rename(from, to) : expect.unreachable('power cut'));
        syncBuiltinESMExports();
      };
      onTestFinished(() => allow(Number.POSITIVE_INFINITY));
      let renames = 0;
      for (let isCut = true; isCut; renames++) {
        const { install, updater, state, folder } = machine();
        allow(renames);
        isCut = await install(file).then(
          () => false,
          () => true,
        );
        allow(Number.POSITIVE_INFINITY);
        updater.recover();
        expect(how === 'works' ? [AS_BEFORE, UPDATED] : [AS_BEFORE]).toContainEqual(state());
        expect(existsSync(folder.work)).toBe(false);
      }
      expect(renames).toBeGreaterThan(4);
    },
  );
});

describe('the cabinet', () => {
  function onTrial(data, folder) {
    saveData(data);
    put(folder.work, 'trial.json', '{}');
  }

  test('has every coin of a version that it went back from, once, and nothing else of it', async () => {
    const [{ folder }, data] = [machine(), new DataFolder(scratchFolder())];
    const run = async (work) => {
      const service = await startService({ data: data.root, env: { UPRIGHT_UPDATE_FOLDER: folder.root } });
      await work(service).finally(() => service.stop('SIGKILL'));
    };
    await run(async ({ call, cli }) => {
      await cli('config', 'set', 'coins.freePlay', 'false');
      await call.insertCoin('before', 1);
    });
    onTrial(data, folder);
    await run(async ({ call, cli }) => {
      for (const id of ['first', 'second']) await call.insertCoin(id, 1);
      await cli('config', 'set', 'coins.creditLimit', '1');
    });
    writeFileSync(data.path('cabinet.db'), 'in a newer format');
    putDataBack(data);
    fs.rmSync(folder.work, { recursive: true });
    await run(async ({ call }) =>
      expect(await call.status()).toMatchObject({ credits: 3, alerts: [expect.stringContaining('was undone')] }),
    );
    await run(async ({ call }) => expect(await call.status()).toMatchObject({ credits: 3, alerts: [] }));
    expect(existsSync(folder.proof)).toBe(false);
  });

  test('on trial proves itself once its page is up', async () => {
    const [{ folder }, data] = [machine(), new DataFolder(scratchFolder())];
    onTrial(data, folder);
    const cabinet = await startCabinet({
      data: data.root,
      size: [640, 480],
      env: { UPRIGHT_UPDATE_FOLDER: folder.root },
    });
    onTestFinished(() => cabinet.close());
    await expect.poll(() => existsSync(folder.proof)).toBe(true);
  });

  test('hands a package over, from the command line and the menu, and tells what became of it', async () => {
    const { folder, updater } = machine();
    const env = { UPRIGHT_UPDATE_FOLDER: folder.root };
    const serve = () =>
      expect
        .poll(() => existsSync(folder.request))
        .toBe(true)
        .then(() => updater.install());
    const [undone] = await Promise.all([upright(['update', packageOf('crashes')], { env }), serve()]);
    expect(undone).toMatchObject({ code: 1, stderr: expect.stringContaining('went back') });

    const { call, stop } = await startService({ env });
    onTestFinished(() => stop());
    const needy = packageOf('works', { Depends: 'dpkg (>= 999)' });
    expect(await call.describeUpdate(needy)).toMatchObject({ version: '2.0' });
    await Promise.all([expect(call.installUpdate(needy)).rejects.toThrow('needs system packages'), serve()]);
    await expect(call.describeUpdate('/no/such.deb')).rejects.toThrow('such.deb cannot be read');

    const elsewhere = await upright(['update', needy], { env: { UPRIGHT_UPDATE_FOLDER: scratchFolder() } });
    expect(elsewhere).toMatchObject({ code: 1, stderr: expect.stringContaining('cannot update itself') });
  });
});
