import { join, resolve } from 'node:path';
import { Argument, type Command, Option } from 'commander';
import { textOf } from '#core/messages/text.ts';
import { Refusal } from '#core/refusal.ts';
import type { DataStep } from '../../machine/update/updater.ts';
import { dataFolderOf, serviceOf } from '../connect.ts';
import { withStartOptions } from './start.ts';

const ROOT_STEPS = ['install', 'recover'] as const;
const DATA_STEPS: DataStep[] = ['save-data', 'put-data-back', 'discard-saved-data'];

async function update(file: string): Promise<void> {
  const { UpdateFolder } = await import('../../machine/update/places.ts');
  const { checkRequest, requestUpdate } = await import('../../machine/update/request.ts');
  const [folder, path] = [new UpdateFolder(), resolve(file)];
  const { version } = await checkRequest(folder, path);
  console.log(`Backing up, and trying Upright ${version}. This goes on even if you stop waiting for it.`);
  const { result, text } = await requestUpdate(folder, path);
  if (result !== 'installed') throw new Refusal(text);
  console.log(textOf(text));
}

async function runUpdater(step: (typeof ROOT_STEPS)[number]): Promise<void> {
  const { readChoices } = await import('../../machine/boot/choices.ts');
  const { accountOf } = await import('../../machine/boot/accounts.ts');
  const { BootedCabinet } = await import('../../machine/update/booted-cabinet.ts');
  const { UpdateFolder } = await import('../../machine/update/places.ts');
  const { Updater } = await import('../../machine/update/updater.ts');
  const choices = readChoices();
  const account = choices && accountOf(choices.user);
  if (!account) throw new Refusal('This machine does not boot into the cabinet.');
  const data = choices.data ?? join(account.home, '.local', 'share', 'upright');
  await new Updater(new UpdateFolder(), new BootedCabinet({ ...account, data }))[step]();
}

async function runUpdaterStep(step: DataStep | (typeof ROOT_STEPS)[number], _options: object, command: Command) {
  if (step === 'install' || step === 'recover') return runUpdater(step);
  const { saveData, putDataBack, discardSavedData } = await import('../../machine/update/saved-data.ts');
  const steps = { 'save-data': saveData, 'put-data-back': putDataBack, 'discard-saved-data': discardSavedData };
  steps[step](dataFolderOf(command));
}

export function addMachineCommands(program: Command): void {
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
    .addOption(new Option('--renew', 'write the files again, with the options of the last time').conflicts('undo'))
    .option('--root <dir>', 'only write the files, below this folder', '/')
    .action(async (_options, command: Command) => {
      const { installService } = await import('../../machine/boot/install-service.ts');
      installService(command.optsWithGlobals());
    });
  program
    .command('update <file>')
    .description("back up and install Upright's Debian package; go back if it does not reach attract mode")
    .action(update);
  // For the update's systemd units.
  program
    .command('updater', { hidden: true })
    .addArgument(new Argument('<step>').choices([...ROOT_STEPS, ...DATA_STEPS]))
    .action(runUpdaterStep);
}
