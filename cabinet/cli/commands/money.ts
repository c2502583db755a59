import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { type Command, Option } from 'commander';
import { moneyText } from '#core/credits/figures.ts';
import { PIN_DIGITS } from '#core/protocol/money.ts';
import { Refusal } from '#core/refusal.ts';
import { serviceOf } from '../connect.ts';
import { printJson } from '../print.ts';

function addAuditsCommand(program: Command): void {
  const audits = program
    .command('audits')
    .description('print the books: coins, credits, plays and earnings')
    .option('--json', 'print JSON')
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .option('--ledger', 'print each entry, in place of the totals')
    .action(async ({ json, csv, ledger }: { json?: boolean; csv?: boolean; ledger?: boolean }) => {
      const [service, report] = [serviceOf(audits), await import('../../money/report.ts')];
      const print = <T>(data: T, asJson: (data: T) => unknown, asText: (data: T) => string) =>
        json ? printJson(asJson(data)) : void process.stdout.write(asText(data));
      if (ledger)
        print(await service.ledgerEntries(), report.ledgerAsJson, csv ? report.ledgerAsCsv : report.ledgerAsText);
      else print(await service.books(), report.booksAsJson, csv ? report.booksAsCsv : report.booksAsText);
    });
  audits
    .command('clear')
    .description('start a new period; lifetime totals stay')
    .action(() => serviceOf(audits).clearBooks(crypto.randomUUID()));
  audits
    .command('subtract <backup>')
    .description("take out the books that came in with another cabinet's backup")
    .action(async (backup: string) => {
      const service = serviceOf(audits);
      const { takings, replaced } = await service.subtractBooks(resolve(backup));
      console.log(`Took out takings of ${moneyText(takings, await service.books())}. To undo it, restore ${replaced}`);
    });
}

function addCreditsCommand(program: Command): void {
  const credits = program.command('credits').description('give a service credit, or clear the credits');
  credits
    .command('add')
    .description('give one service credit, up to the credit limit')
    .action(async () => {
      const service = serviceOf(credits);
      const saved = await service.addServiceCredit(crypto.randomUUID());
      if (!saved) throw new Refusal('The credit is given, but it cannot be saved until the disk is mended.');
      console.log(`Credits: ${(await service.books()).credits}`);
    });
  credits
    .command('clear')
    .description('take all credits and change off the cabinet, and book them as cleared')
    .action(() => serviceOf(credits).clearCredits(crypto.randomUUID()));
}

async function readPin(): Promise<string> {
  if (!process.stdin.isTTY) return text(process.stdin);
  const { createInterface } = await import('node:readline/promises');
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  return terminal.question('New PIN: ').finally(() => terminal.close());
}

function addPinCommand(program: Command): void {
  const pin = program
    .command('pin')
    .description('set or reset the PIN that opens the operator menu with a button chord');
  pin
    .command('set [digits]')
    .description(`set a PIN of ${PIN_DIGITS.min} to ${PIN_DIGITS.max} digits; left out, it is read from standard input`)
    .action(async (digits: string | undefined) => serviceOf(pin).setPin((digits ?? (await readPin())).trim()));
  pin
    .command('reset')
    .description('remove the PIN, which turns the chord off and ends any wait')
    .action(() => serviceOf(pin).setPin(null));
}

export function addMoneyCommands(program: Command): void {
  addAuditsCommand(program);
  addCreditsCommand(program);
  addPinCommand(program);
}
