import type Sharp from 'sharp';
import { requirePackage } from '../../kernel/paths.ts';

const COVER = { width: 640, height: 480 };

const sharp = (picture: Uint8Array) => (requirePackage('sharp') as typeof Sharp)(picture);

/** What the screen showed at one moment. */
export class Shot {
  private constructor(
    private readonly png: Uint8Array,
    private readonly grey: Buffer,
    private readonly width: number,
  ) {}

  static async of(png: Uint8Array): Promise<Shot> {
    const { data, info } = await sharp(png).removeAlpha().greyscale().raw().toBuffer({ resolveWithObject: true });
    return new Shot(png, data, info.width);
  }

  /** One colour, but for the bars beside it or above and below it. */
  get isBlank(): boolean {
    const { grey, width } = this;
    return (
      grey.every((shade, at) => shade === grey[at % width]) ||
      grey.every((shade, at) => shade === grey[at - (at % width)])
    );
  }

  /** A picture with more in it packs less well. */
  get detail(): number {
    return this.png.length;
  }

  equals(other: Shot): boolean {
    return this.grey.equals(other.grey);
  }

  toCover(): Promise<Uint8Array> {
    return sharp(this.png).resize(COVER).webp().toBuffer();
  }
}
