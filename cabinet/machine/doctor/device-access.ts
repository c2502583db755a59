import { statSync } from 'node:fs';
import { accountOf, groupName } from '../boot/accounts.ts';
import { DEVICE_GROUPS, readChoices } from '../boot/choices.ts';
import { may } from './finding.ts';

const GROUP_BITS = 3;

/** Whether the cabinet may open a device. The boot service has groups that its user's own sessions lack. */
export function cabinetMay(node: string, access: number): boolean {
  if (may(node, access)) return true;
  const choices = readChoices();
  if (!choices || accountOf(choices.user)?.uid !== process.getuid?.()) return false;
  const { gid, mode } = statSync(node);
  return DEVICE_GROUPS.includes(groupName(gid) ?? '') && ((mode >> GROUP_BITS) & access) === access;
}
