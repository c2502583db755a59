import { Argument, program } from 'commander';
import { ARCHITECTURES, type Architecture, buildDeb } from './deb.ts';
import { main } from './tools.ts';

const ALL = Object.keys(ARCHITECTURES);

program
  .name('npm run deb --')
  .description('Build the Debian packages.')
  .addArgument(new Argument('[architecture...]').choices(ALL).default(ALL))
  .action((chosen: Architecture[]) => {
    for (const architecture of chosen) console.log(buildDeb(architecture));
  });

await main(() => program.parse());
