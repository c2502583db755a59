import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** What `install-service` was asked for. */
export interface BootChoices {
  readonly user: string;
  readonly data?: string | undefined;
  /** The other options of `upright start`. */
  readonly options: readonly string[];
}

export const CHOICES_FILE = '/etc/upright/boot.json';
export const OWN_USER = 'upright';
/** The boot service has these. Its user has them nowhere else, so that a desktop's programs cannot read the keyboard. */
export const DEVICE_GROUPS = ['audio', 'dialout', 'input', 'render', 'video'];

/** Null on a machine that does not boot into the cabinet. */
export function readChoices(root = '/'): BootChoices | null {
  const file = join(root, CHOICES_FILE);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : null;
}
