import type { Command } from 'commander';
import { dataFolderOf, serviceOf } from '../connect.ts';
import { addBackupCommands } from './backup.ts';
import { withStartOptions } from './start.ts';

export function addUpkeepCommands(program: Command): void {
  addBackupCommands(program);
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
