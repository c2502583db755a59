import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Coin } from '#core/credits/purse.ts';
import type { DataFolder } from '../../kernel/paths.ts';
import { flushFolder } from '../../storage/files.ts';
import { UPDATE } from './saved-data.ts';

export interface TrialCoin {
  readonly id: string;
  readonly coin: Coin;
}

function parseLine(line: string): TrialCoin[] {
  try {
    return [JSON.parse(line)];
  } catch {
    // A power cut left half a line, for a coin that was never shown.
    return [];
  }
}

/** The coins that a version took on trial. The version before cannot read its database, so this format has to stay. */
export class TrialCoins {
  private readonly file: string;

  constructor(private readonly data: DataFolder) {
    this.file = data.path(UPDATE, 'coins.jsonl');
  }

  open(): void {
    writeFileSync(this.file, '', { flag: 'a', flush: true });
    flushFolder(this.data.path(UPDATE));
  }

  add(entry: TrialCoin): void {
    appendFileSync(this.file, `\n${JSON.stringify(entry)}`, { flush: true });
  }

  read(): TrialCoin[] {
    return existsSync(this.file) ? readFileSync(this.file, 'utf8').split('\n').flatMap(parseLine) : [];
  }
}
