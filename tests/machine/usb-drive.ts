import { execFileSync } from 'node:child_process';
import { truncateSync, writeFileSync } from 'node:fs';
import type { Emulator } from './emulator.ts';

const BYTES = 256 * 2 ** 20;
const PARTITION_AT = 2 ** 20;
const PORT = '7';

/** A FAT drive that does not call itself removable, as many do not. */
export class UsbDrive {
  static readonly LABEL = 'STICK';
  private readonly file;

  constructor(
    private readonly emulator: Emulator,
    ...files: string[]
  ) {
    this.file = emulator.path('usb-drive');
    writeFileSync(this.file, '');
    truncateSync(this.file, BYTES);
    execFileSync('sfdisk', ['--quiet', '--no-tell-kernel', this.file], { input: `${PARTITION_AT / 512},,c` });
    this.mtools('mformat', '-F', '-v', UsbDrive.LABEL, '::');
    for (const file of files) this.mtools('mcopy', file, '::');
  }

  async plugIn() {
    const { monitor } = this.emulator;
    await monitor.send('blockdev-add', { driver: 'file', 'node-name': 'stick', filename: this.file });
    await monitor.send('device_add', { driver: 'usb-storage', id: 'stick', drive: 'stick', port: PORT });
  }

  /** With no warning to the PC. */
  async pullOut() {
    await this.emulator.monitor.send('device_del', { id: 'stick' });
    await this.emulator.letGo('blockdev-del', 'stick');
  }

  list() {
    return this.mtools('mdir', '-b', '::').match(/(?<=::\/).+/g) ?? [];
  }

  copyOut(name: string, to: string) {
    this.mtools('mcopy', '-n', `::${name}`, to);
  }

  private mtools(program, ...args) {
    return execFileSync(program, ['-i', `${this.file}@@${PARTITION_AT}`, ...args], { encoding: 'utf8' });
  }
}
