import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createService } from '#cabinet/app/container.ts';
import { AutoBackup } from '#cabinet/backups/auto-backup.ts';
import { Hub } from '#cabinet/kernel/hub.ts';
import { DataFolder } from '#cabinet/kernel/paths.ts';
import { IndexFile } from '#cabinet/library/index-file.ts';
import { Indexer } from '#cabinet/library/indexer.ts';
import { System } from '#cabinet/machine/system.ts';
import { Cashier } from '#cabinet/money/cashier.ts';
import { Ledger } from '#cabinet/money/ledger.ts';
import { CabinetDatabase } from '#cabinet/storage/cabinet-database.ts';
import { remoteCalls } from '#core/protocol/service.ts';
import { scratchFolder } from '#tests/support/service.ts';

const STORED = /^(cabinet\.db|changes\.journal|backups\/)/;

/** A data folder with the real service on it, built in this process so that a restart takes milliseconds. */
export class Disk {
  readonly data;
  service;
  readonly call = remoteCalls(async (name, args) => {
    await this.service.get(Indexer).open();
    return this.service.get(Hub).call({ roles: new Set(['display', 'operator', 'command line']) }, name, args);
  });

  constructor(folder = scratchFolder()) {
    this.data = new DataFolder(folder);
    this.start();
  }

  get ledger() {
    return this.service.get(Ledger);
  }

  start() {
    this.service = createService(this.data);
    this.service.get(System).start();
  }

  stop() {
    this.ledger.stop();
    this.service.get(IndexFile).close();
    this.service.get(CabinetDatabase).finish();
  }

  restart() {
    this.stop();
    this.start();
  }

  /** Leaves the files as they are at this moment, with nothing moved from the log into the database. */
  kill() {
    const image = this.image();
    this.stop();
    this.flash(image);
  }

  copy() {
    return this.service.get(AutoBackup).copyIfChanged();
  }

  async insert(count, chute = 1) {
    const value = await this.call.getSetting(`coins.chute${chute}`);
    for (let coin = 0; coin < count; coin++) this.service.get(Cashier).book(crypto.randomUUID(), { chute, value });
  }

  async restore(file, purpose = undefined) {
    const restoration = await (purpose ? this.call.restoreAs(file, purpose) : this.call.restore(file));
    this.restart();
    return restoration;
  }

  async backUp(file = join(scratchFolder(), 'backup.zip')) {
    await this.call.backUp(file);
    return file;
  }

  async alerts() {
    return (await this.call.status()).alerts.join('\n');
  }

  files() {
    return readdirSync(this.data.root, { recursive: true, encoding: 'utf8' })
      .filter((name) => STORED.test(name) && statSync(this.data.path(name)).isFile())
      .sort();
  }

  image() {
    return new Map(this.files().map((name) => [name, readFileSync(this.data.path(name))]));
  }

  /** Writes over the files in place, as putting an image back on a disk does. */
  flash(image) {
    for (const name of this.files()) if (!image.has(name)) rmSync(this.data.path(name));
    for (const [name, bytes] of image) {
      mkdirSync(dirname(this.data.path(name)), { recursive: true });
      writeFileSync(this.data.path(name), bytes);
    }
  }
}

/** Changes a file by a function of its bytes, or deletes it if that gives null. */
export function spoil(file, change) {
  const bytes = existsSync(file) ? change(readFileSync(file)) : null;
  if (bytes === null) rmSync(file, { force: true });
  else writeFileSync(file, bytes);
}

export function flipped(bytes, at, bits = 1) {
  bytes[at] ^= bits;
  return bytes;
}
