import { readdir, readFile } from 'node:fs/promises';

/** Nothing, for a process that has just ended or a system without /proc. */
const read = (pid: number | string, file: string) => readFile(`/proc/${pid}/${file}`, 'utf8').catch(() => '');

/** The children of a process, and theirs. */
export async function descendantsOf(root: number): Promise<number[]> {
  const pids = (await readdir('/proc').catch(() => [])).map(Number).filter(Boolean);
  const parents = await Promise.all(
    pids.map(async (pid) => Number(/.*\) \S (\d+)/s.exec(await read(pid, 'stat'))?.[1])),
  );
  const below = (parent: number): number[] =>
    pids.filter((_, index) => parents[index] === parent).flatMap((pid) => [pid, ...below(pid)]);
  return below(root);
}

/** In bytes. Pages that processes share are divided between them. */
export async function memoryOf(pids: readonly number[]): Promise<number> {
  const kilobytes = async (pid: number) => Number(/^Pss:\s+(\d+)/m.exec(await read(pid, 'smaps_rollup'))?.[1] ?? 0);
  return (await Promise.all(pids.map(kilobytes))).reduce((sum, each) => sum + each * 1024, 0);
}
