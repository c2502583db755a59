import { once } from 'node:events';
import { connect } from 'node:net';

/** The packets of usbredir, by which QEMU takes a USB device from a socket. */
const PACKET = {
  hello: 0,
  connect: 1,
  interfaces: 4,
  endpoints: 5,
  setConfiguration: 6,
  getConfiguration: 7,
  configuration: 8,
  startInterrupts: 15,
  stopInterrupts: 16,
  interrupts: 17,
  control: 100,
  interrupt: 103,
};
/** Packet sizes, 64-bit ids and 32-bit lengths, which an xHCI controller demands. */
const CAPABILITIES = 0b111_0000;
const [SUCCESS, STALL] = [0, 4];
const [FULL_SPEED, HID_CLASS, INTERRUPT, NO_ENDPOINT] = [1, 3, 3, 255];
const DESCRIPTOR = { device: 1, configuration: 2, string: 3, interface: 4, endpoint: 5, hid: 0x21, report: 0x22 };
const GET_DESCRIPTOR = 6;
const PACKET_BYTES = 64;

const word = (value) => [value & 0xff, value >> 8];
const long = (value) => [...word(value), 0, 0];
const table = (entry) => Array.from({ length: 32 }, (_, index) => entry(index));
const descriptor = (type, ...bytes) => [bytes.length + 2, type, ...bytes];

/** A USB device of the HID class, made outside the emulated PC. Each interface is its report descriptor. */
export class UsbHid {
  private socket;
  private unread = Buffer.alloc(0);
  private isGreeted = false;

  constructor(private readonly model: { name: string; vendor: number; product: number; interfaces: number[][] }) {}

  async connect(path: string) {
    [this.unread, this.isGreeted] = [Buffer.alloc(0), false];
    this.socket = connect(path).on('error', () => {});
    this.socket.on('data', (bytes) => this.hear(bytes)).unref();
    await once(this.socket, 'connect');
    this.socket.write(
      Buffer.from([...long(PACKET.hello), ...long(68), ...long(0), ...Buffer.alloc(64), ...long(CAPABILITIES)]),
    );
  }

  disconnect() {
    this.socket.destroy();
  }

  report(bytes: number[], interfaceNumber = 0) {
    this.send(PACKET.interrupt, [0x81 + interfaceNumber, SUCCESS, ...word(bytes.length), ...bytes]);
  }

  private send(type, body, id = Buffer.alloc(8)) {
    this.socket.write(Buffer.from([...long(type), ...long(body.length), ...id, ...body]));
  }

  private hear(bytes) {
    this.unread = Buffer.concat([this.unread, bytes]);
    for (;;) {
      const header = this.isGreeted ? 16 : 12;
      const end = this.unread.length >= header ? header + this.unread.readUInt32LE(4) : Number.POSITIVE_INFINITY;
      if (this.unread.length < end) return;
      const packet = this.unread.subarray(0, end);
      this.unread = this.unread.subarray(end);
      this.answer(packet.readUInt32LE(0), packet.subarray(8, header), packet.subarray(header));
    }
  }

  private answer(type, id, body) {
    if (type === PACKET.hello) this.introduce();
    if (type === PACKET.setConfiguration || type === PACKET.getConfiguration)
      this.send(PACKET.configuration, [SUCCESS, 1], id);
    if (type === PACKET.startInterrupts || type === PACKET.stopInterrupts)
      this.send(PACKET.interrupts, [SUCCESS, body[0]], id);
    if (type === PACKET.control) this.control(id, body);
  }

  private introduce() {
    const { vendor, product, interfaces } = this.model;
    const each = (value) => table((index) => (index < interfaces.length ? value(index) : 0));
    // Endpoints that send to the PC are the second half of each table.
    const isUsed = (index) => index > 16 && index <= 16 + interfaces.length;
    this.isGreeted = true;
    this.send(PACKET.interfaces, [
      ...long(interfaces.length),
      ...each((n) => n),
      ...each(() => HID_CLASS),
      ...Buffer.alloc(64),
    ]);
    this.send(PACKET.endpoints, [
      ...table((index) => (index % 16 === 0 ? 0 : isUsed(index) ? INTERRUPT : NO_ENDPOINT)),
      ...table((index) => Number(isUsed(index))),
      ...table((index) => (isUsed(index) ? index - 17 : 0)),
      ...table(() => word(PACKET_BYTES)).flat(),
    ]);
    this.send(PACKET.connect, [FULL_SPEED, 0, 0, 0, ...word(vendor), ...word(product)]);
  }

  private control(id, body) {
    const [endpoint, request, kind, , index, type, interfaceNumber] = body;
    const length = body.readUInt16LE(8);
    const isRead = kind >= 0x80;
    const data = request === GET_DESCRIPTOR ? this.describe(type, index, interfaceNumber) : Array(length).fill(0);
    const sent = isRead ? (data?.slice(0, length) ?? []) : [];
    const header = [endpoint, request, kind, data ? SUCCESS : STALL, ...body.subarray(4, 8)];
    this.send(PACKET.control, [...header, ...word(isRead ? sent.length : length), ...sent], id);
  }

  private describe(type, index, interfaceNumber) {
    const { name, vendor, product, interfaces } = this.model;
    const parts = interfaces.flatMap((report, number) => [
      ...descriptor(DESCRIPTOR.interface, number, 0, 1, HID_CLASS, 0, 0, 0),
      ...descriptor(DESCRIPTOR.hid, ...word(0x111), 0, 1, DESCRIPTOR.report, ...word(report.length)),
      ...descriptor(DESCRIPTOR.endpoint, 0x81 + number, INTERRUPT, ...word(PACKET_BYTES), 4),
    ]);
    const ids = [...word(vendor), ...word(product), ...word(0x100)];
    const english = word(0x409);
    return {
      [DESCRIPTOR.device]: descriptor(type, ...word(0x110), 0, 0, 0, PACKET_BYTES, ...ids, 0, 1, 0, 1),
      [DESCRIPTOR.configuration]: [
        ...descriptor(type, ...word(9 + parts.length), interfaces.length, 1, 0, 0x80, 50),
        ...parts,
      ],
      [DESCRIPTOR.string]: descriptor(type, ...(index === 0 ? english : Buffer.from(name, 'utf16le'))),
      [DESCRIPTOR.report]: interfaces[interfaceNumber],
    }[type];
  }
}
