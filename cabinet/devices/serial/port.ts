import { message, type Text } from '#core/messages/message.ts';
import type { DescriptorWatcher, Stream } from '../descriptor-watcher.ts';

const BAUD_RATE = 115_200;
const WINDOWS_BUFFER_BYTES = 1024;
/** Setting one flag sets them all, so the two lines that opening raised are named to keep them up. */
const LOW_LATENCY = { lowLatency: true, dtr: true, rts: true };

/** Opens a port and reads it into a stream. Resolves to a function that closes it. */
export async function openPort(path: string, watcher: DescriptorWatcher, stream: Stream): Promise<() => Promise<void>> {
  const { SerialPort } = await import('serialport');
  const port = await SerialPort.binding.open({ path, baudRate: BAUD_RATE });
  // FTDI chips otherwise sit on bytes for 16 ms. Ports with no modem lines refuse, and have no such delay.
  await port.set(LOW_LATENCY).catch(() => {});
  const stopReading =
    'poller' in port && port.fd !== null ? watcher.watch(port.fd, port.poller, stream) : readOnWindows(port, stream);
  return async () => {
    stopReading();
    // Closing a port whose adapter has been pulled out may fail, and frees it all the same.
    await port.close().catch(() => {});
  };
}

/** What went wrong in opening a port, and what to do about it. */
export function explainOpenError(path: string, { message: problem }: Error): Text {
  if (/No such (file|device)|File not found/i.test(problem)) return message('serial-missing', { path });
  if (/Cannot lock|busy|Access denied/i.test(problem)) return message('serial-busy', { path });
  if (/Permission denied/i.test(problem)) return message('serial-forbidden', { path });
  if (/Inappropriate ioctl|Is a directory/i.test(problem)) return message('serial-no-port', { path });
  return message('serial-unopened', { path, problem });
}

interface Readable {
  read(buffer: Buffer, offset: number, length: number): Promise<{ bytesRead: number }>;
}

function readOnWindows(port: Readable, stream: Stream): () => void {
  const buffer = Buffer.alloc(WINDOWS_BUFFER_BYTES);
  let reading = true;
  const readAll = async () => {
    while (reading) {
      const { bytesRead } = await port.read(buffer, 0, buffer.length);
      if (reading) stream.data(buffer.subarray(0, bytesRead));
    }
  };
  readAll().catch(() => reading && stream.end());
  return () => {
    reading = false;
  };
}
