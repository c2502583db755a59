import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { built, requirePackage } from '../kernel/paths.ts';
import { type Display, onScreen, type Showing } from './display.ts';
import { DisplayProcess } from './display-process.ts';
import { engineSwitches } from './switches.ts';

/** Importing the electron package starts a download and waits for it, so its files are read in its place. */
export class Electron implements Display {
  readonly name = 'electron';
  readonly remedy = 'With the internet at hand, `upright start --display electron` downloads it.';

  constructor(private readonly folder = dirname(requirePackage.resolve('electron/package.json'))) {}

  locate(): string | null {
    const nameFile = join(this.folder, 'path.txt');
    const name = existsSync(nameFile) ? readFileSync(nameFile, 'utf8') : 'electron';
    const program = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(this.folder, 'dist'), name);
    const isUnpacked = existsSync(nameFile) || Boolean(process.env.ELECTRON_OVERRIDE_DIST_PATH);
    return isUnpacked && existsSync(program) ? program : null;
  }

  fetch(): DisplayProcess | null {
    if (process.env.ELECTRON_OVERRIDE_DIST_PATH) return null;
    return new DisplayProcess([process.execPath, join(this.folder, 'install.js')], {
      stdio: ['ignore', 'ignore', 'pipe'],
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
