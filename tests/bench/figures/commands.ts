import { spawnSync } from 'node:child_process';
import { scratchFolder, startService, UPRIGHT } from '#tests/support/service.ts';
import { median } from '../probe.ts';

const RUNS = 11;
const FOLDER = scratchFolder();
const COMMANDS = [
  '--help',
  'status --json',
  'config get sound.music',
  'config set sound.music 40',
  'config export',
  'audits',
  'scores',
  'list',
  'content list concentration',
  'credits clear',
  'pin reset',
  'install-service --dry-run',
  'doctor',
  'backup backup.zip',
];

function time(args) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: FOLDER, stdio: ['ignore', 'ignore', 'pipe'] });
  const took = performance.now() - start;
  // The doctor's verdict on this machine is no failure of the command.
  if (status !== 0 && stderr.length > 0) throw new Error(String(stderr));
  return took;
}

/** The two take turns, so that a change in the machine's mood touches both. */
function ratio(args) {
  const pairs = Array.from({ length: RUNS }, () => [time(args), time(['-e', '0'])]);
  return median(pairs.map(([command]) => command)) / median(pairs.map(([, bare]) => bare));
}

export default async function commands() {
  const data = scratchFolder();
  const measure = (state) =>
    COMMANDS.map((command) => ({
      measure: `\`upright ${command}\`, cabinet ${state}`,
      value: ratio([UPRIGHT, ...command.split(' '), '--data', data]),
      unit: '× `node -e 0`',
      atMost: 5,
    }));
  const off = measure('off');
  const service = await startService({ data });
  const running = measure('running');
  await service.stop();
  return [...off, ...running];
}
