import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import sharp from 'sharp';
import type { Emulator } from './emulator.ts';

const BLACK = 16;

/** What the monitor showed at one moment. */
export class Picture {
  static async of(emulator: Emulator) {
    const filename = emulator.path('screen.ppm');
    await emulator.monitor.send('screendump', { filename });
    const file = readFileSync(filename);
    const [header, width, height] = /^P6\s(\d+) (\d+)\s255\s/.exec(file.toString('latin1', 0, 32));
    return new Picture(file.subarray(header.length), Number(width), Number(height));
  }

  constructor(
    readonly pixels: Buffer,
    readonly width: number,
    readonly height: number,
  ) {}

  get isBlack() {
    return this.pixels.every((value) => value < BLACK);
  }

  colourAt(x: number, y: number) {
    const at = (y * this.width + x) * 3;
    return [...this.pixels.subarray(at, at + 3)];
  }

  save(file: string) {
    return this.image().toFile(file);
  }

  /** The text in an area, by Tesseract. */
  async read(area = { left: 0, top: 0, width: this.width, height: this.height }, { isOneLine = false } = {}) {
    const png = await this.image().extract(area).greyscale().png({ compressionLevel: 1 }).toBuffer();
    const env = { ...process.env, OMP_THREAD_LIMIT: '1' };
    const reading = promisify(execFile)('tesseract', ['-', '-', '--psm', isOneLine ? '7' : '11'], { env });
    reading.child.stdin.end(png);
    return (await reading).stdout.replace(/\s+/g, ' ').trim();
  }

  private image() {
    return sharp(this.pixels, { raw: { width: this.width, height: this.height, channels: 3 } });
  }
}
