import { connect } from 'node:net';
import { createInterface } from 'node:readline';

/** QEMU's machine protocol, QMP. */
export class Monitor {
  private readonly waiting = new Map();
  private readonly socket;
  private sent = 0;

  static async open(path: string) {
    const monitor = new Monitor(path);
    await monitor.send('qmp_capabilities');
    return monitor;
  }

  private constructor(path: string) {
    this.socket = connect(path);
    createInterface(this.socket)
      .on('error', () => {})
      .on('line', (line) => {
        const reply = JSON.parse(line);
        this.waiting.get(reply.id)?.(reply);
        this.waiting.delete(reply.id);
      });
    this.socket.on('close', () => {
      for (const answer of this.waiting.values()) answer({ error: { desc: 'The emulator has ended.' } });
    });
  }

  async send(execute: string, args = {}) {
    if (this.socket.destroyed) throw new Error('The emulator has ended.');
    const id = ++this.sent;
    this.socket.write(`${JSON.stringify({ execute, arguments: args, id })}\n`);
    const reply: { error?; return? } = await new Promise((resolve) => this.waiting.set(id, resolve));
    if (reply.error) throw new Error(`${execute}: ${reply.error.desc}`);
    return reply.return;
  }

  close() {
    this.socket.destroy();
  }
}
