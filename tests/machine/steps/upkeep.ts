import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { unzipSync } from 'fflate';
import { UpdateFolder } from '#cabinet/machine/update/places.ts';
import type { Machine } from '../machine.ts';
import { LEFT_BY_BROKEN, laterPackage } from '../packages.ts';
import { DATA } from '../probe.ts';
import { BOOT_SECONDS, until } from '../until.ts';
import { UsbDrive } from '../usb-drive.ts';

export const UPDATES = new UpdateFolder();
const ON_DRIVE = new RegExp(UsbDrive.LABEL);
const creditLimit = async ({ probe }) => Number(await probe.run('upright config get coins.creditLimit'));
const runningVersion = ({ probe }: Machine) =>
  probe.run(`sed -n 's/^ *"version": "\\(.*\\)",/\\1/p' ${UPDATES.current}/package.json`);

export async function backup(machine: Machine) {
  const drive = new UsbDrive(machine.emulator);
  await machine.set('coins.creditLimit', 90);
  await machine.toGameSelect();
  await drive.plugIn();
  await machine.operate(/^System/, /^Back up/, ON_DRIVE);
  await machine.untilText(/Saved as/);
  await drive.pullOut();
  const [name] = drive.list();
  drive.copyOut(name, machine.emulator.path('backup.zip'));
  assert('cabinet.db' in unzipSync(readFileSync(machine.emulator.path('backup.zip'))));

  await machine.set('coins.creditLimit', 99);
  await machine.toGameSelect();
  const credits = await machine.insertCoin();
  await drive.plugIn();
  await machine.operate(/^System/, /^Restore/, ON_DRIVE, /^Restore/);
  await machine.untilScreen('attract', 'select');
  await drive.pullOut();
  assert.equal(await creditLimit(machine), 90);
  await machine.untilCredits(credits);
  return `${name} was whole on a drive pulled out at Saved. Restoring it took a setting back, and no coin.`;
}

export const untilUpdateEnds = ({ probe }: Machine) =>
  until(
    'the update ends',
    async () => (await probe.attempt(`sleep 2; ! test -e ${UPDATES.work} -o -e ${UPDATES.request}`)).code === 0,
    BOOT_SECONDS,
  );

export const untilTrial = ({ probe }: Machine) =>
  probe.run(`until test -e ${UPDATES.trialFile}; do sleep 0.5; done`, BOOT_SECONDS);

/** Brings a package into the PC by a USB drive. Returns its path there. */
export async function bringIn(machine: Machine, kind) {
  const { file } = laterPackage(kind, machine.emulator.folder);
  const [drive, path] = [new UsbDrive(machine.emulator, file), `/var/tmp/${basename(file)}`];
  await drive.plugIn();
  await machine.probe.run(
    `until mount -r LABEL=${UsbDrive.LABEL} /mnt; do sleep 2; done; cp /mnt/*.deb ${path} && umount /mnt && sync`,
  );
  await drive.pullOut();
  return path;
}

export async function update(machine: Machine) {
  const { file, version } = laterPackage('good', machine.emulator.folder);
  const drive = new UsbDrive(machine.emulator, file);
  await machine.toGameSelect();
  const credits = await machine.insertCoin();
  await drive.plugIn();
  await machine.operate(/^USB drive/, /good/, /^Install/);
  await untilTrial(machine);
  await untilUpdateEnds(machine);
  await drive.pullOut();
  assert.equal(await runningVersion(machine), version);
  await machine.probe.run(`ls ${DATA}/backups/upright-*.zip`);
  await machine.untilCredits(credits);
  return `The menu installed ${version} from a USB drive.`;
}

async function brokenUpdate(machine: Machine, kind, why: RegExp, duringTrial = async () => 0) {
  const { probe } = machine;
  const [path, version] = [await bringIn(machine, kind), await runningVersion(machine)];
  await machine.toGameSelect();
  const credits = await machine.insertCoin();
  const updating = probe.attempt(`upright update ${path}`, BOOT_SECONDS);
  const added = await duringTrial();
  const { code, output } = await updating;
  assert.match(output, why);
  assert.equal(code, 1);
  await machine.comeUp();
  assert.equal(await runningVersion(machine), version);
  await probe.run(`! test -e ${LEFT_BY_BROKEN}`);
  await machine.untilCredits(credits + added);
  assert.match(String((await probe.status()).alerts), why);
}

export async function crashingUpdate(machine: Machine) {
  await brokenUpdate(machine, 'crashing', /stopped before it reached attract mode/);
  return 'A version that ruined the database and ended was undone, with every coin.';
}

/** Puts in a coin that only the version on trial hears of. */
export async function coinOnTrial(machine: Machine) {
  await untilTrial(machine);
  const hasKeyboard = ({ devices }) => devices.some(({ id, connected }) => connected && id.startsWith('keyboard:'));
  const { credits } = await machine.untilStatus('the new version reads the keyboard', hasKeyboard, BOOT_SECONDS);
  await machine.keyboard.press('coin');
  await machine.untilStatus('it has the coin', (status) => status.credits === credits + 1);
  return 1;
}

export async function blindUpdate(machine: Machine) {
  await brokenUpdate(machine, 'blind', /did not reach attract mode/, () => coinOnTrial(machine));
  return 'A version that never showed a screen was undone, and a coin that it had taken was kept.';
}
