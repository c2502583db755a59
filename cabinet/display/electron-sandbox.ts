import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SET_USER_ID = 0o4000;
/** The kernel's settings that keep user namespaces from an ordinary user. Ubuntu sets the first from 24.04 on. */
const RESTRICTIONS = { apparmor_restrict_unprivileged_userns: '1', unprivileged_userns_clone: '0' };

/** Electron's sandbox needs user namespaces or a helper that runs as root, and aborts with neither. */
export function sandboxObstacle(
  program: string,
  kernel = '/proc/sys/kernel',
  user = process.getuid?.(),
): string | null {
  const isRestricted = Object.entries(RESTRICTIONS).some(
    ([name, value]) => existsSync(join(kernel, name)) && readFileSync(join(kernel, name), 'utf8').trim() === value,
  );
  const helper = join(dirname(program), 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  if (!user || !isRestricted || !stats || (stats.uid === 0 && stats.mode & SET_USER_ID)) return null;
  return `This system keeps Electron's sandbox from starting. Use Chromium, or run: sudo chown root ${helper} && sudo chmod 4755 ${helper}`;
}
