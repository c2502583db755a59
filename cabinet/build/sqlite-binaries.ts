import { cp, readdir } from 'node:fs/promises';
import { join } from 'node:path';

const PREBUILT = 'node_modules/@photostructure/sqlite/prebuilds';

/** One for each system. The rest of their package, which is as large again, is not needed. */
export async function copySqliteBinaries(): Promise<void> {
  for (const system of await readdir(PREBUILT)) {
    await cp(join(PREBUILT, system, '@photostructure+sqlite.glibc.node'), join('dist', 'sqlite', `${system}.node`));
  }
}
