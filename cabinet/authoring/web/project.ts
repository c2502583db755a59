import { posix } from 'node:path';
import type { SourceFolder } from './source-folder.ts';

const BUILD_SCRIPTS = ['build', 'dist', 'production', 'prod', 'deploy', 'release', 'bundle', 'export'];
const MANAGERS = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun' };

/** The npm package that a file of a game belongs to. A game without one has an empty one at its top. */
export class Project {
  readonly folder: string;
  private readonly described;

  constructor(
    private readonly source: SourceFolder,
    file: string,
  ) {
    const path = source.nearest('package.json', file) ?? 'package.json';
    this.folder = posix.dirname(path);
    this.described = source.json(path);
  }

  get version(): unknown {
    return this.described.version;
  }

  /** The range of versions that it asks for. */
  needs(name: string): string | undefined {
    const { dependencies, devDependencies } = this.described;
    const range = { ...Object(devDependencies), ...Object(dependencies) }[name];
    return typeof range === 'string' ? range : undefined;
  }

  /** A file of a package that is installed in the project. */
  installed(path: string): string | undefined {
    return this.source.find(posix.join(this.folder, 'node_modules', path));
  }

  /** It is only ever shown, since running it would run a stranger's code outside the stage. */
  get buildCommand(): string | undefined {
    const scripts = Object.keys(Object(this.described.scripts));
    const script =
      BUILD_SCRIPTS.find((name) => scripts.includes(name)) ?? scripts.find((name) => /^build[\w:-]*$/.test(name));
    const [, manager = 'npm'] =
      Object.entries(MANAGERS).find(([lock]) => this.source.find(posix.join(this.folder, lock))) ?? [];
    return script && `${manager} install && ${manager} run ${script}`;
  }

  get buildAdvice(): string {
    const where = this.folder === '.' ? 'its folder' : `its folder ${this.folder}`;
    const how = this.buildCommand
      ? `with "${this.buildCommand}" in ${where}`
      : 'as its author says, often with "npm run build"';
    return `This is a game's source, which must be built first. Build it ${how}, and add the result.`;
  }
}
