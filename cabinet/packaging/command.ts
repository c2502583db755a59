// The package's /usr/bin/upright. An update is unpacked beside the packaged version, and only the cabinet's user runs it.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { accountOf } from '../machine/boot/accounts.ts';
import { readChoices } from '../machine/boot/choices.ts';
import { PACKAGED, UPDATE_FOLDER, UpdateFolder } from '../machine/update/places.ts';

const FOR_THE_MACHINE = ['install-service', 'update', 'updater'];

const words = process.argv.slice(2);
const command = words.find((word, index) => !word.startsWith('-') && words[index - 1] !== '--data') ?? '';

/** Root becomes the cabinet's user, so that `sudo upright status` reaches the cabinet and leaves no file of root's. */
function chooseVersion(): string {
  const choices = FOR_THE_MACHINE.includes(command) ? null : readChoices();
  const account = choices && accountOf(choices.user);
  if (!account) return PACKAGED;
  if (process.getuid?.() === 0) {
    process.setgroups?.([]);
    process.setgid?.(account.gid);
    process.setuid?.(account.uid);
    Object.assign(process.env, { HOME: account.home, USER: choices.user, LOGNAME: choices.user });
    for (const name of Object.keys(process.env)) if (name.startsWith('XDG_')) delete process.env[name];
  }
  if (process.getuid?.() !== account.uid) return PACKAGED;
  // A --data that was typed comes later, and so wins.
  if (choices.data) process.argv.splice(2, 0, '--data', choices.data);
  return new UpdateFolder(UPDATE_FOLDER).current;
}

createRequire(import.meta.url)(join(chooseVersion(), 'dist', 'cli', 'upright.cjs'));
