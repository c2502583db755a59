import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LONG_BYTES } from './codes.ts';

const WORD_BITS = 8 * LONG_BYTES;

/** What sysfs says about a node such as event3. Anyone may read it, and it tells nothing of what is typed. */
export interface NodeFacts {
  readonly name: string;
  /** The USB socket and interface, or a Bluetooth device's address. A virtual device may have none. */
  readonly socket: string;
  /** Each is four hexadecimal digits. */
  readonly id: Readonly<Record<'bustype' | 'vendor' | 'product' | 'version', string>>;
  /** The codes that it can send, in rising order. */
  readonly keys: readonly number[];
  readonly axes: readonly number[];
  readonly movements: readonly number[];
}

export async function readFacts(root: string, node: string): Promise<NodeFacts> {
  const read = async (file: string) =>
    (await readFile(join(root, 'sys/class/input', node, 'device', file), 'utf8')).trim();
  const phys = await read('phys');
  return {
    name: (await read('name')).replace(/\s+/g, ' '),
    // For a Bluetooth device, phys is the computer's radio and uniq is the device.
    socket: phys.startsWith('usb') ? phys : (await read('uniq')) || phys,
    id: {
      bustype: await read('id/bustype'),
      vendor: await read('id/vendor'),
      product: await read('id/product'),
      version: await read('id/version'),
    },
    keys: bitsOf(await read('capabilities/key')),
    axes: bitsOf(await read('capabilities/abs')),
    movements: bitsOf(await read('capabilities/rel')),
  };
}

export const modelOf = ({ id }: NodeFacts): string => `${id.vendor}:${id.product}`;

/** The same for all the interfaces of one device, and after a restart. */
export const placeOf = (facts: NodeFacts): string =>
  `${facts.socket.replace(/\/input\d+$/, '') || facts.name}:${modelOf(facts)}`;

function bitsOf(bitmap: string): number[] {
  const words = bitmap.split(' ').map((word) => BigInt(`0x${word}`));
  const positions = [...Array(WORD_BITS).keys()];
  return words
    .reverse()
    .flatMap((word, at) => positions.filter((bit) => (word >> BigInt(bit)) & 1n).map((bit) => at * WORD_BITS + bit));
}
