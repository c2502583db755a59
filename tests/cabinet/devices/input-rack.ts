import { execFileSync } from 'node:child_process';
import { closeSync, existsSync, mkdirSync, mkdtempSync, openSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { KEY_NAMES } from '#cabinet/devices/evdev/key-names.ts';
import { scratchFolder } from '#tests/support/service.ts';
import { MODELS } from './input-models.ts';

const EV = { syn: 0, key: 1, rel: 2, abs: 3 };
const FULL = 32_767;
const KEY_CODES = new Map([...KEY_NAMES].map(([code, name]) => [name, code]));

let library;
/** A library whose `ioctl` treats the rack's pipes as the kernel treats its nodes. */
export function pipeIoctls() {
  if (library) return library;
  library = join(scratchFolder(), 'pipe-ioctls.so');
  execFileSync('gcc', ['-shared', '-fPIC', '-o', library, join(import.meta.dirname, 'pipe-ioctls.c')]);
  return library;
}

/** As a 64-bit kernel prints it. */
function bitmap(codes = []) {
  const digits = codes.reduce((bits, code) => bits | (1n << BigInt(code)), 0n).toString(16);
  return digits.replace(/\B(?=(.{16})+$)/g, ' ').replace(/\b0+\B/g, '');
}

/** A 64-bit struct input_event. */
export function record(time, type, code, value) {
  const bytes = Buffer.alloc(24);
  bytes.writeBigUInt64LE(BigInt(Math.floor(time / 1000)), 0);
  bytes.writeBigUInt64LE(BigInt(Math.floor((time % 1000) * 1000)), 8);
  bytes.writeUInt16LE(type, 16);
  bytes.writeUInt16LE(code, 18);
  bytes.writeInt32LE(value, 20);
  return bytes;
}

/** A folder with the dev and sys of a machine, whose input nodes are named pipes that carry real event records. */
export class InputRack {
  readonly root = mkdtempSync(join(tmpdir(), 'upright-devices-'));
  private readonly plugged = new Set<{ unplug(): void }>();

  /** For a service in another process. */
  get environment() {
    return { UPRIGHT_DEVICE_ROOT: this.root, LD_PRELOAD: pipeIoctls() };
  }

  file(path, text = '') {
    mkdirSync(dirname(join(this.root, path)), { recursive: true });
    writeFileSync(join(this.root, path), `${text}\n`);
  }

  plugIn(number, socket, model = MODELS.encoder) {
    const { name, id, abs = [], key = [], rel, bus = '0003', version = '0110', busy } = model;
    const [vendor, product] = id.split(':');
    const phys = `usb-0000:00:14.0-${socket}/input${model.interface ?? 0}`;
    const facts = {
      ...{ name, phys, uniq: '', 'id/bustype': bus, 'id/vendor': vendor, 'id/product': product, 'id/version': version },
      ...{ 'capabilities/abs': bitmap(abs), 'capabilities/key': bitmap(key), 'capabilities/rel': bitmap(rel) },
    };
    for (const [file, text] of Object.entries(facts)) this.file(`sys/class/input/event${number}/device/${file}`, text);

    // Sticks run from 0 to 255, and hats from -1 to 1.
    const isHat = (code) => code >= 0x10 && code <= 0x17;
    const position = (code, value) => Math.round(isHat(code) ? value / FULL : 127.5 + (127.5 * value) / FULL);
    const atRest = abs.map((code) => `a ${code} ${position(code, 0)} ${isHat(code) ? '-1 1' : '0 255'}`);
    const setState = (...lines) => this.file(`dev/input/event${number}.state`, [...atRest, ...lines].join('\n'));
    setState(busy ? 'b 0 0 0 0' : '');
    const path = join(this.root, `dev/input/event${number}`);
    execFileSync('mkfifo', [path]);
    const fd = openSync(path, 'r+');
    let time = 0;
    /** Each event comes `after` milliseconds after the last, by the kernel's clock. */
    const send = (type, events) => {
      time = Math.max(time, Number(process.hrtime.bigint()) / 1e6 - 1000);
      const records = events.flatMap(([code, value, after = 50]) => {
        time += after;
        return [record(time, type, code, value), record(time, EV.syn, 0, 0)];
      });
      writeSync(fd, Buffer.concat(records));
    };
    const buttonCodes = key.filter((code) => code >= 0x120);
    const node = {
      id: `joystick:${phys}:${id}#1`,
      keyboardId: `keyboard:usb-0000:00:14.0-${socket}:${id}`,
      path,
      codes: (...events) => send(EV.key, events),
      /** By their numbers on the device, as are the axes. */
      buttons: (...events) =>
        send(
          EV.key,
          events.map(([index, ...rest]) => [buttonCodes[index], ...rest]),
        ),
      axes: (...events) =>
        send(
          EV.abs,
          events.map(([index, value, after]) => [abs[index], position(abs[index], value), after]),
        ),
      keys: (...events) =>
        send(
          EV.key,
          events.map(([named, ...rest]) => [KEY_CODES.get(named), ...rest]),
        ),
      tap: (...names) =>
        node.keys(
          ...names.flatMap((named) => [
            [named, 1],
            [named, 0],
          ]),
        ),
      move: (...events) => send(EV.rel, events),
      overflow: () => send(EV.syn, [[3, 0]]),
      /** For whoever opens it next. */
      foundDown: (...held) => setState(...held.map((one) => `k ${buttonCodes[one] ?? KEY_CODES.get(one)} 0 0 0`)),
      isGrabbed: () => existsSync(`${path}.grabbed`),
      unplug: () => {
        for (const ending of ['', '.state', '.grabbed']) rmSync(path + ending, { force: true });
        closeSync(fd);
        this.plugged.delete(node);
      },
    };
    this.plugged.add(node);
    return node;
  }

  unplugAll() {
    for (const node of this.plugged) node.unplug();
  }

  close() {
    this.unplugAll();
    rmSync(this.root, { recursive: true });
  }
}
