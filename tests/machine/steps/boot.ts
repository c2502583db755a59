import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { DISK_GIGABYTES } from '../emulator.ts';
import type { Machine } from '../machine.ts';
import type { Picture } from '../screen.ts';

const FRAME_MS = 400;
const NOT_THE_FIRMWARES = /grub|linux|kernel|login|debian|systemd|initram/i;

function shareOf(picture: Picture, holds) {
  let count = 0;
  for (let at = 0; at < picture.pixels.length; at += 3) count += Number(holds(picture.pixels[at + 2]));
  return count / (picture.width * picture.height);
}

/** Text or a cursor on black, or a browser's empty window. The cabinet's own background is dark blue. */
const isUnwanted = (picture) =>
  !picture.isBlack && (shareOf(picture, (blue) => blue === 0) > 0.5 || shareOf(picture, (blue) => blue > 240) > 0.5);

/** Boots, and looks at every different picture on the way. */
async function filmedBoot(machine: Machine, firmware) {
  await machine.emulator.cutPower();
  const start = performance.now();
  await machine.emulator.switchOn(firmware);
  const film = [];
  let isUp = false;
  const booting = machine.comeUp().finally(() => {
    isUp = true;
  });
  booting.catch(() => {});
  for (; !isUp; await delay(FRAME_MS)) {
    const picture = await machine.look();
    if (!film.at(-1)?.pixels.equals(picture.pixels)) film.push(picture);
  }
  await booting;
  machine.bootSeconds = Math.round((performance.now() - start) / 1000);

  // The firmware shows its name until Linux blanks the screen.
  const blanked = film.findIndex((picture, at) => picture.isBlack && film.slice(1, at).some(({ isBlack }) => !isBlack));
  assert(blanked > 0, 'The screen was never blank.');
  for (const [at, picture] of film.entries()) {
    await picture.save(machine.emulator.path(`pictures/${firmware}-${at}.png`));
    if (at < blanked) assert.doesNotMatch(await picture.read(), NOT_THE_FIRMWARES);
    else assert(!isUnwanted(picture), `Picture ${firmware}-${at} shows a console, a cursor or an empty window.`);
  }
  return `Up in ${machine.bootSeconds} s, with no console, log or cursor in any of ${film.length} different pictures.`;
}

export const bios = (machine: Machine) => filmedBoot(machine, 'bios');

export async function uefi(machine: Machine) {
  const result = await filmedBoot(machine, 'uefi');
  await machine.probe.run('journalctl --boot --dmesg --grep "Secure boot enabled"');
  return `${result} Secure Boot is on.`;
}

export async function system({ probe }: Machine) {
  assert.equal(await probe.run('systemctl --failed --no-legend'), '');
  const bytes = Number(await probe.run('findmnt --bytes --noheadings --output SIZE /'));
  assert(bytes > 0.9 * DISK_GIGABYTES * 2 ** 30, `The system has only ${bytes} bytes of its drive.`);
  const sockets = (await probe.run('ss --listening --tcp --udp --numeric --no-header')).split('\n');
  for (const socket of sockets) assert.match(socket, / 127\.0\.0\.1:\d+ /);
  for (const account of (await probe.run('cat /etc/shadow')).split('\n')) assert.match(account, /^[^:]+:[!*]+:/);
  assert.match(await probe.run('journalctl --unit upright'), /Ready: http/);

  const asCabinet = '--process $(systemctl show --property MainPID --value upright)';
  const may = async (action) =>
    (await probe.attempt(`pkcheck ${asCabinet} --action-id org.freedesktop.${action}`)).code;
  for (const action of ['login1.power-off', 'timedate1.set-time', 'NetworkManager.settings.modify.system'])
    assert.equal(await may(action), 0, action);
  assert.notEqual(await may('systemd1.manage-units'), 0);
  return `It fills its drive, has no password, and listens on loopback alone. The journal has the service's output.`;
}
