import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { Restoration, RestoredBooks } from '#core/protocol/upkeep.ts';
import { Refusal } from '#core/refusal.ts';
import { dataFolderOf, serviceOf } from '../connect.ts';

const BOOKS: Record<RestoredBooks, string> = {
  kept: "The books and credits stay as they were, since they hold all of the backup's.",
  restored: "The books and credits are the backup's.",
  joined: "The books and credits are the backup's, with this cabinet's added.",
};

async function backUp(target: string, command: Command): Promise<string> {
  const [data, path] = [dataFolderOf(command), resolve(target)];
  if (!['cabinet.db', 'backups'].some((name) => existsSync(data.path(name))))
    throw new Refusal(`There is no cabinet in ${data.root}, so there is nothing to back up. Check --data.`);
  const service = serviceOf(command);
  if (existsSync(path) && statSync(path).isDirectory()) return join(path, await service.backUpInto(path));
  if (/[\\/]$/.test(target)) throw new Refusal(`There is no folder ${path}. If it is a drive, mount it first.`);
  await service.backUp(path);
  return path;
}

function outcomeOf(file: string, { own, books, cabinetId }: Restoration, secondCabinet = false): string[] {
  if (secondCabinet) return [`As a second cabinet, this one keeps its own books, credits and id (${cabinetId}).`];
  if (own) return [BOOKS[books]];
  return [
    `This disk now carries on as the cabinet that the backup was made on (id ${cabinetId}). ${BOOKS[books]}`,
    `If this is a second cabinet, take the backup's books out again with: upright audits subtract ${file}`,
  ];
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup <file|dir>')
    .description('write everything that the cabinet stores, installed games included, to a zip file')
    .action(async (target: string, _options, command: Command) =>
      console.log(`Saved ${await backUp(target, command)}`),
    );
  program
    .command('restore <file>')
    .description('go back to a backup; money taken since stays in the books')
    .option('--same-cabinet', "it is this cabinet's backup, as on a new disk: add its books to these")
    .addOption(
      new Option('--second-cabinet', "it is another cabinet's backup: copy everything but its books").conflicts(
        'sameCabinet',
      ),
    )
    .action(async (given: string, options: { sameCabinet?: true; secondCabinet?: true }, command: Command) => {
      const [service, file] = [serviceOf(command), resolve(given)];
      const purpose = (options.sameCabinet && 'same cabinet') || (options.secondCabinet && 'second cabinet');
      const restoration = await (purpose ? service.restoreAs(file, purpose) : service.restore(file));
      console.log(`Restored ${file}. What it replaced is in ${restoration.replaced}`);
      console.log(outcomeOf(file, restoration, options.secondCabinet).join('\n'));
    });
}
