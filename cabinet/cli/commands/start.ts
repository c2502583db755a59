import { type Command, InvalidArgumentError, Option } from 'commander';
import type { StartOptions } from '../../kernel/start-options.ts';
import { dataFolderOf } from '../connect.ts';

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return Number(text);
}

/** The options of every command that runs the cabinet. */
export function withStartOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--display <kind>', 'what shows the cabinet')
        .choices(['auto', 'electron', 'chromium', 'none'])
        .default('auto'),
    )
    .option('--port <n>', 'the port to listen on, 0 for any', parsePort)
    .option(
      '--serial <protocol:path>',
      'read a serial pad, such as jaguar:/dev/ttyUSB0 (repeatable)',
      (one, all: string[]) => [...all, one],
      [],
    );
}

export function addStartCommand(program: Command): void {
  withStartOptions(program.command('start').description('run the cabinet'))
    .option('--window', 'use a window in place of the whole screen', false)
    .action(async (options: StartOptions, command: Command) => {
      const { runCabinet } = await import('../../app/run.ts');
      await runCabinet(dataFolderOf(command), options);
    });
}
