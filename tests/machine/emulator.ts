import { execFileSync, spawn } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Monitor } from './monitor.ts';
import { PROBE_OPTIONS, Probe } from './probe.ts';
import { until } from './until.ts';

const QEMU = 'qemu-system-x86_64';
const OVMF = '/usr/share/OVMF';
export const DISK_GIGABYTES = 8;

// With AVX2, which `-cpu max` has, QEMU 7.2's emulation crashes llvmpipe and Chromium. On an Intel model, Linux
// guards against Meltdown by changing page tables at every system call, which is very slow to emulate.
const PROCESSORS = {
  kvm: '-accel kvm -cpu host',
  tcg: '-accel tcg,thread=multi -cpu qemu64,+ssse3,+sse4.1,+sse4.2,+popcnt,+aes,+pclmulqdq,+rdrand',
};

/** Without the processor's help, as inside some virtual machines, KVM starts but is far slower than emulation. */
export function isKvmUsable() {
  if (!/\b(vmx|svm)\b/.test(readFileSync('/proc/cpuinfo', 'utf8'))) return false;
  const options = `${PROCESSORS.kvm} -display none -nodefaults -S -monitor stdio`.split(' ');
  try {
    execFileSync(QEMU, options, { input: 'quit\n', stdio: 'pipe', timeout: 30_000 });
    return true;
  } catch {
    return false;
  }
}

/** A PC with no network. All that it needs is in one folder, so that a later run can take it over. */
export class Emulator {
  monitor: Monitor;
  probe: Probe;

  constructor(
    readonly folder: string,
    public accelerator: keyof typeof PROCESSORS,
  ) {
    mkdirSync(folder, { recursive: true });
  }

  path(name: string) {
    return join(this.folder, name);
  }

  /** The emulator's process, if it runs. An old file may name another program's. */
  get pid() {
    const pid = existsSync(this.path('pid')) && Number(readFileSync(this.path('pid'), 'utf8'));
    const command = `/proc/${pid}/cmdline`;
    try {
      return readFileSync(command, 'utf8').includes(this.path('pid')) ? Number(pid) : null;
    } catch {
      return null;
    }
  }

  /** As if the image were written to a new, larger drive. */
  flash(image: string) {
    // A copy, so that the image can be built again meanwhile.
    rmSync(this.path('image'), { force: true });
    execFileSync('sh', ['-c', 'ln "$0" "$1" 2>/dev/null || cp "$0" "$1"', image, this.path('image')]);
    const options = ['-q', '-f', 'qcow2', '-F', 'raw', '-b', this.path('image')];
    execFileSync('qemu-img', ['create', ...options, this.path('disk'), `${DISK_GIGABYTES}G`]);
  }

  async switchOn(firmware: 'bios' | 'uefi' = 'bios') {
    for (const socket of ['monitor', 'probe']) rmSync(this.path(socket), { force: true });
    const options = [
      ...`${PROCESSORS[this.accelerator]} -smp 2 -m 3072 -nodefaults -display none`.split(' '),
      ...(firmware === 'uefi' ? this.secureBoot() : ['-machine', 'q35,i8042=off']),
      ...['-pidfile', this.path('pid'), '-qmp', `unix:${this.path('monitor')},server=on,wait=off`],
      ...['-drive', `file=${this.path('disk')},format=qcow2,if=virtio,cache=unsafe`],
      // This card has no cursor of its own, so a picture of the screen shows the compositor's.
      ...['-device', 'VGA,xres=1280,yres=720', '-device', 'qemu-xhci,id=usb,p2=8,p3=8'],
      ...['-audiodev', 'none,id=sound', '-device', 'ich9-intel-hda', '-device', 'hda-output,audiodev=sound'],
      // A pointer, as a Raspberry Pi always has, is what makes a compositor draw a cursor.
      ...['-device', 'usb-kbd,id=keyboard,port=1', '-device', 'usb-tablet,port=2'],
      ...['-chardev', `socket,id=probe,path=${this.path('probe')},server=on,wait=off`, ...PROBE_OPTIONS],
    ];
    const log = openSync(this.path('qemu.log'), 'a');
    spawn(QEMU, options, { stdio: ['ignore', log, log], detached: true }).unref();
    await until(`QEMU starts (see ${this.path('qemu.log')})`, () =>
      ['monitor', 'probe'].every((socket) => existsSync(this.path(socket))),
    );
    await this.takeOver();
  }

  async takeOver() {
    this.monitor = await Monitor.open(this.path('monitor'));
    this.probe = new Probe(this.path('probe'));
    await this.monitor.send('cont');
  }

  /** Removes what was behind a device, which QEMU lets go of a moment after the device, or removes with it. */
  letGo(command: 'chardev-remove' | 'blockdev-del', id: string) {
    const args = command === 'chardev-remove' ? { id } : { 'node-name': id };
    return until(`QEMU lets go of ${id}`, () =>
      this.monitor.send(command, args).catch(({ message }) => /not found/.test(message)),
    );
  }

  async leavePaused() {
    await this.monitor.send('stop');
    this.disconnect();
  }

  /** All that the machine had not handed to its disk is gone. */
  async cutPower() {
    const { pid } = this;
    if (pid) process.kill(pid, 'SIGKILL');
    this.disconnect();
    // Its threads go one by one, and the last lets go of the disk.
    const threads = () => execFileSync('sh', ['-c', `ls /proc/${pid}/task 2>/dev/null | wc -l`]);
    if (pid) await until('QEMU ends', () => Number(threads()) <= 1);
  }

  private disconnect() {
    this.monitor?.close();
    this.probe?.close();
  }

  /** UEFI with Microsoft's keys, as PCs are sold. */
  private secureBoot() {
    copyFileSync(join(OVMF, 'OVMF_VARS_4M.ms.fd'), this.path('uefi-variables'));
    return [
      ...['-machine', 'q35,i8042=off,smm=on', '-global', 'driver=cfi.pflash01,property=secure,value=on'],
      ...['-drive', `if=pflash,format=raw,readonly=on,file=${join(OVMF, 'OVMF_CODE_4M.ms.fd')}`],
      ...['-drive', `if=pflash,format=raw,file=${this.path('uefi-variables')}`],
    ];
  }
}
