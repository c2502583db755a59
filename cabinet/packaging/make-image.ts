import { program } from 'commander';
import { buildImage } from './image.ts';
import { main } from './tools.ts';

program
  .name('npm run image --')
  .description('Build a disk image for x86-64 PCs.')
  .option('--fresh', 'install Debian anew, with its newest fixes, in place of the cached one', false)
  .action((options) => console.log(buildImage(options)));

await main(() => program.parse());
