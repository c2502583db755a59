import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import type { RestoredBooks } from '#core/protocol/upkeep.ts';
import { dataFolderOf, serviceOf } from '../connect.ts';
import { withStartOptions } from './start.ts';

const BOOKS: Record<RestoredBooks, string> = {
  kept: 'The books and credits stay as they were, since a restore takes no money out of them.',
  restored: "The books and credits are the backup's.",
  joined: "The books and credits are the backup's, with this cabinet's added.",
};

export function addUpkeepCommands(program: Command): void {
  program
    .command('backup <file|dir>')
    .description('write everything that the cabinet stores, installed games included, to a zip file')
    .action(async (file: string, _options, command: Command) => {
      const [service, path] = [serviceOf(command), resolve(file)];
      const isFolder = existsSync(path) && statSync(path).isDirectory();
      if (!isFolder) await service.backUp(path);
      console.log(`Saved ${isFolder ? join(path, await service.backUpInto(path)) : path}`);
    });
  program
    .command('restore <file>')
    .description('go back to a backup; money taken since stays in the books')
    .action(async (file: string, _options, command: Command) => {
      const { replaced, books } = await serviceOf(command).restore(resolve(file));
      console.log(`Restored ${resolve(file)}. What it replaced is in ${replaced}\n${BOOKS[books]}`);
    });
  program
    .command('doctor')
    .description('check this machine, and say how to mend what is wrong')
    .action(async (_options, command: Command) => {
      const { doctor } = await import('../../machine/doctor/doctor.ts');
      if (!(await doctor(dataFolderOf(command), serviceOf(command)))) process.exitCode = 1;
    });
  withStartOptions(program.command('install-service').description('make this machine boot into the cabinet'))
    .option('--user <name>', 'who runs it (default: you or, for root, a new user named upright)')
    .option('--dry-run', 'print the files, and change nothing')
    .option('--undo', 'remove what was installed')
    .option('--root <dir>', 'only write the files, below this folder', '/')
    .action(async (_options, command: Command) => {
      const { installService } = await import('../../machine/boot/install-service.ts');
      installService(command.optsWithGlobals());
    });
}
