import type { Command } from 'commander';
import { serviceOf } from '../connect.ts';
import { printJson } from '../print.ts';

const importer = () => import('../../content/import/index.ts');
const countOf = (value: unknown) => (Array.isArray(value) ? value.length : 1);

interface ImportOptions {
  readonly add?: boolean;
  readonly heading?: boolean;
}

export function addContentCommand(program: Command): void {
  const content = program.command('content').description("read and change a game's lists, pictures and help pages");
  content
    .command('list <game>')
    .description('list what can be changed')
    .action(async (game: string) => {
      const [items, { textTable }] = await Promise.all([
        serviceOf(content).gameContent(game),
        import('../../kernel/tables.ts'),
      ]);
      const rows = items.map(({ id, form, value, edited }) => [
        id,
        form.title ?? '',
        countOf(value),
        edited ? 'yes' : 'no',
      ]);
      process.stdout.write(textTable([['Id', 'Title', 'Items', 'Edited'], ...rows]));
    });
  content
    .command('export <game> <id>')
    .description('print it as JSON')
    .option('--csv', 'print CSV')
    .action(async (game: string, id: string, { csv }: { csv?: boolean }) => {
      const item = await serviceOf(content).contentItem(game, id);
      if (csv) process.stdout.write((await importer()).contentAsCsv(item));
      else printJson(item.value);
    });
  content
    .command('import <game> <id> <source>')
    .description('replace it from a text, CSV or JSON file, a picture or a folder of pictures')
    .option('--add', 'add to the list in place of replacing it')
    .option('--heading', 'the first line is a heading, whatever it says')
    .option('--no-heading', 'the first line is an item, whatever it says')
    .action(async (game: string, id: string, source: string, { add = false, heading }: ImportOptions) => {
      const service = serviceOf(content);
      const item = await service.contentItem(game, id);
      const firstLine = heading === undefined ? undefined : heading ? 'heading' : 'item';
      const { value, pictures, notes } = await (await importer()).importContent(source, item, add, firstLine);
      let count = countOf(value);
      if (add)
        count = await service.addContent(game, item.id, (value as unknown[]).slice(countOf(item.value)), pictures);
      else await service.setContent(game, item.id, value, pictures);
      console.log([...notes, `${item.form.title ?? item.id} now has ${count} in all.`].join('\n'));
    });
  content
    .command('reset <game> <id>')
    .description('go back to what the game came with')
    .action((game: string, id: string) => serviceOf(content).resetContent(game, id));
}
