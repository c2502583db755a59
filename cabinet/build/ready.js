// Installs and builds whatever is out of date. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = ['assets', 'cabinet', 'config-schemas', 'core', 'plugins'];

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));

/** @param {string | Buffer} data */
const digest = (data) => createHash('sha256').update(data).digest('hex');

function sourceListing() {
  return SOURCES.filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
    .filter((path) => !path.split(sep).includes('generated'))
    .map((path) => ({ path, stats: statSync(path) }))
    .filter(({ stats }) => stats.isFile())
    .map(({ path, stats }) => `${path} ${stats.size} ${stats.mtimeMs}`)
    .join('\n');
}

/**
 * Runs a command unless the stamp file shows that it has run on this state. Its output goes to stderr, so that
 * stdout stays free for the command that the user asked for.
 * @param {{ stamp: string, state: string, announcement: string, command: string }} step
 */
function once({ stamp, state, announcement, command }) {
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state) return;
  console.error(announcement);
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, state);
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Upright needs Node 20.19 or later; this is ${process.versions.node}.`);
  process.exit(1);
}

const installStamp = join('node_modules', '.upright-installed');
const packages = digest(readFileSync('package-lock.json'));

// npm runs `prepare` after its own install, but also to pack a bare clone, or with the build's tools left out.
if (process.argv.includes('--installed') && existsSync(join('node_modules', 'tsx')))
  writeFileSync(installStamp, packages);
once({
  stamp: installStamp,
  state: packages,
  announcement: 'Installing packages. This takes about a minute, once.',
  // The flags of an npm that runs this carry over, as from `npm pack --dry-run`.
  command: 'npm ci --dry-run=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error --progress',
});
if (!process.argv.includes('--install-only')) {
  once({
    stamp: join('dist', '.built'),
    state: digest(packages + sourceListing()),
    announcement: 'Building Upright.',
    command: ['generate', 'main']
      .map((step) => `"${process.execPath}" --import tsx cabinet/build/${step}.ts`)
      .join(' && '),
  });
}
