import { importCircles } from './import-circles.ts';

for (const circle of importCircles('.', ['cabinet', 'core', 'plugins', 'docs/examples'])) {
  console.error(`These imports go round in a circle:\n  ${circle.join('\n  ')}\n`);
  process.exitCode = 1;
}
