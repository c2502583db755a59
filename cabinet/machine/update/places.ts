import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Message, Text } from '#core/messages/message.ts';

/** Where the Debian package puts Upright. This is the only copy that root runs, and no update changes it. */
export const PACKAGED = '/usr/lib/upright';
export const COMMAND = '/usr/bin/upright';
export const UPDATE_FOLDER = '/var/lib/upright-update';

/** An update that has been switched to, and has yet to show that it works. */
export interface Trial {
  readonly version: string;
  /** The folder of the version to go back to. */
  readonly previous: string;
}

export type Report =
  | { readonly result: 'installed' | 'refused'; readonly text: Text }
  | { readonly result: 'went back'; readonly text: Message };

export type Outcome = Report & { readonly id: string };

const read = (file: string) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : null);

/**
 * What the updater shares with the cabinet. Root owns all of it but the inbox.
 * An old updater installs new versions, so these names and the two types above have to stay.
 */
export class UpdateFolder {
  /** A link to the version that the cabinet runs. */
  readonly current: string;
  readonly versions: string;
  readonly inbox: string;
  readonly request: string;
  /** The version on trial makes this file once it is on the screen. */
  readonly proof: string;
  /** It exists while an update is under way. */
  readonly work: string;
  readonly trialFile: string;
  readonly outcomeFile: string;

  constructor(readonly root = process.env.UPRIGHT_UPDATE_FOLDER ?? UPDATE_FOLDER) {
    this.current = join(root, 'current');
    this.versions = join(root, 'versions');
    this.inbox = join(root, 'inbox');
    this.request = join(this.inbox, 'upright.deb');
    this.proof = join(this.inbox, 'on-screen');
    this.work = join(root, 'work');
    this.trialFile = join(this.work, 'trial.json');
    this.outcomeFile = join(root, 'outcome.json');
  }

  readTrial(): Trial | null {
    return read(this.trialFile);
  }

  readOutcome(): Outcome | null {
    return read(this.outcomeFile);
  }

  isBusy(): boolean {
    return existsSync(this.request) || existsSync(this.work);
  }
}
