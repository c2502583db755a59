// npm run soak [-- NAME[=COUNT] ... --seed N]
import { parseArgs } from 'node:util';
import books from './books.ts';
import kills from './kills.ts';
import launches from './launches.ts';
import presses from './presses.ts';
import unplugs from './unplugs.ts';
import year from './year.ts';

const SOAKS = {
  books: { run: books, count: 12_000 },
  kills: { run: kills, count: 200 },
  unplugs: { run: unplugs, count: 200 },
  year: { run: year, count: 100_000 },
  launches: { run: launches, count: 500 },
  presses: { run: presses, count: 1800 },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' } },
});

for (const word of positionals.length > 0 ? positionals : Object.keys(SOAKS)) {
  const [name, count] = word.split('=');
  try {
    if (!SOAKS[name]) throw new Error(`The soaks are: ${Object.keys(SOAKS).join(', ')}.`);
    const progress = (text) => console.error(`${name}: ${text}…`);
    progress('running');
    const result = await SOAKS[name].run(Number(count ?? SOAKS[name].count), Number(values.seed), progress);
    console.log(`${name}: passed. ${result}`);
  } catch (error) {
    console.log(`${name}: FAILED with seed ${values.seed}.`, error);
    process.exitCode = 1;
  }
}
