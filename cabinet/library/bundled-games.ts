import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Message, message } from '#core/messages/message.ts';
import { built } from '../kernel/paths.ts';
import { builtGame } from './installed-game.ts';
import { type Change, type GameSource, goneFrom, type Scan } from './source.ts';
import { quickStamp } from './stamps.ts';

export const BUNDLED = 'bundled';

/** The games that came with the cabinet. The build has checked them, as the examiner checks the others. */
export class BundledGames implements GameSource {
  readonly name = BUNDLED;
  readonly precedence = 2;
  readonly root = built('plugins');

  edition(): string {
    return readdirSync(this.root)
      .map((name) => `${name} ${quickStamp(join(this.root, name))}`)
      .join();
  }

  scan({ known }: Scan): Change[] {
    const names = readdirSync(this.root);
    return [...goneFrom(known(), new Set(names)), ...names.map((name) => ({ name, game: builtGame(this.root, name) }))];
  }

  describe(): Message {
    return message('library-bundled-game');
  }
}
