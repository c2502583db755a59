import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import which from 'which';
import { accountOf } from './accounts.ts';
import { type BootChoices, OWN_USER } from './choices.ts';
import type { Installation } from './unit.ts';

const OTHERS_MAY_ENTER = 0o001;
const PROGRAMS = ['sway', 'Xwayland', 'pkcheck'];
const PACKAGES = 'sudo apt-get install sway xwayland polkitd chromium libpam-systemd pipewire-audio udisks2';

/** The first folder on the way to a path that keeps this user out. */
function closedFolder(path: string, uid: number | undefined): string | null {
  const parent = dirname(path);
  if (parent === path) return null;
  const { mode, uid: owner } = statSync(parent, { throwIfNoEntry: false }) ?? { mode: OTHERS_MAY_ENTER, uid };
  return closedFolder(parent, uid) ?? (owner === uid || mode & OTHERS_MAY_ENTER ? null : parent);
}

/** What would keep this machine from booting into the cabinet. */
export function obstacles({ user, data }: BootChoices, { program }: Installation): string[] {
  const uid = accountOf(user)?.uid;
  const missing = PROGRAMS.filter((name) => !which.sync(name, { nothrow: true }));
  const closed = [...program, data ?? '/'].map((path) => closedFolder(path, uid)).find(Boolean);
  const isForeign = data && (uid === undefined || statSync(data, { throwIfNoEntry: false })?.uid !== uid);
  return [
    missing.length > 0 && `This machine lacks ${missing.join(', ')}. Run: ${PACKAGES}`,
    uid === undefined && user !== OWN_USER && `There is no user ${user}.`,
    closed &&
      `The user ${user} cannot enter ${closed}. Keep Node, Upright and the data elsewhere, or name its owner with --user.`,
    isForeign && `${data} must exist and belong to ${user}. Name its owner with --user, or leave out --data.`,
  ].filter((obstacle) => typeof obstacle === 'string');
}
