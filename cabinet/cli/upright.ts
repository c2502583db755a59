import { Command } from 'commander';
import { Refusal, stackOf } from '#core/refusal.ts';
import { VERSION } from '../kernel/paths.ts';
import { addAuthoringCommands } from './commands/authoring.ts';
import { addBackupCommands } from './commands/backup.ts';
import { addConfigCommand } from './commands/config.ts';
import { addContentCommand } from './commands/content.ts';
import { addMachineCommands } from './commands/machine.ts';
import { addMoneyCommands } from './commands/money.ts';
import { addScoresCommand } from './commands/scores.ts';
import { addStartCommand } from './commands/start.ts';
import { addStatusCommand } from './commands/status.ts';

const program = new Command('upright')
  .description('An arcade cabinet that can be left alone.')
  .version(VERSION)
  .option('--data <dir>', "the cabinet's data folder (default: the user's data folder)")
  .configureHelp({ showGlobalOptions: true });

for (const add of [
  addStartCommand,
  addStatusCommand,
  addConfigCommand,
  addScoresCommand,
  addContentCommand,
  addMoneyCommands,
  addAuthoringCommands,
  addBackupCommands,
  addMachineCommands,
]) {
  add(program);
}

// As with `upright scores | head`.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch((error) => {
  console.error(error instanceof Refusal ? error.message : stackOf(error));
  process.exitCode = 1;
});
