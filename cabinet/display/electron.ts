import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { built, requirePackage } from '../kernel/paths.ts';
import { type Display, onScreen, type Showing } from './display.ts';
import { DisplayProcess } from './display-process.ts';
import { sandboxObstacle } from './electron-sandbox.ts';
import { engineSwitches } from './switches.ts';

/** The package's installer, which unpacks Electron beside itself, and the files that it reads. */
const INSTALLER = ['install.js', 'package.json', 'checksums.json'];

function programIn(folder: string): string | null {
  const [nameFile, override] = [join(folder, 'path.txt'), process.env.ELECTRON_OVERRIDE_DIST_PATH];
  const name = existsSync(nameFile) ? readFileSync(nameFile, 'utf8') : 'electron';
  const program = join(override || join(folder, 'dist'), name);
  return (existsSync(nameFile) || override) && existsSync(program) ? program : null;
}

/** Importing the electron package starts a download and waits for it, so its files are read in its place. */
export class Electron implements Display {
  readonly name = 'electron';
  readonly obstacle = sandboxObstacle;
  private readonly inPackage: NodeJS.Require;

  constructor(
    private readonly packageFolder = dirname(requirePackage.resolve('electron/package.json')),
    private readonly cache = envPaths('upright', { suffix: '' }).cache,
    private readonly machine = `${process.platform}-${process.arch}`,
  ) {
    this.inPackage = createRequire(join(packageFolder, 'install.js'));
  }

  get remedy(): string {
    return this.hasBuild
      ? 'With the internet at hand, `upright start --display electron` downloads it.'
      : `Electron has no build for ${this.machine}. Use Chromium.`;
  }

  private get release(): string {
    return `electron-v${this.inPackage('./package.json').version}-${this.machine}`;
  }

  private get hasBuild(): boolean {
    return `${this.release}.zip` in this.inPackage('./checksums.json');
  }

  locate(): string | null {
    return programIn(this.packageFolder) ?? programIn(join(this.cache, this.release));
  }

  /** The package's own folder may be root's, so a copy of its installer runs in the user's cache. */
  fetch(): DisplayProcess | null {
    if (process.env.ELECTRON_OVERRIDE_DIST_PATH || !this.hasBuild) return null;
    const folder = join(this.cache, this.release);
    mkdirSync(folder, { recursive: true });
    for (const name of INSTALLER) copyFileSync(join(this.packageFolder, name), join(folder, name));
    return new DisplayProcess([process.execPath, join(folder, 'install.js')], {
      stdio: ['ignore', 'ignore', 'pipe'],
      env: { ...process.env, NODE_PATH: this.inPackage.resolve.paths('@electron/get')?.join(delimiter) },
    });
  }

  launch(program: string, showing: Showing): DisplayProcess {
    const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env;
    const folder = join(showing.folder, this.name);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Unlike a command line, an environment is hidden from other users.
    const UPRIGHT_SHOWING = JSON.stringify({ ...showing, folder });
    const command = onScreen(program, built('display', 'electron-main.cjs'), ...engineSwitches(showing.url));
    const electron = new DisplayProcess(command, {
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      env: { ...env, UPRIGHT_SHOWING },
    });
    electron.hangUp = () => electron.child.connected && electron.child.disconnect();
    return electron;
  }
}
