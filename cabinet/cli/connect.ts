import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import type { Command } from 'commander';
import { type RemoteCalls, remoteCalls } from '#core/protocol/service.ts';
import { CALL_PATH, WIRE } from '#core/protocol/wire.ts';
import { Refusal } from '#core/refusal.ts';
import { DataFolder } from '../kernel/paths.ts';
import { type Run, readRun } from '../server/run-file.ts';
import { lockFolder } from '../storage/folder-lock.ts';

const RETRY_MS = 50;
/** Another command holds the folder for as long as its work takes, which for an import may be minutes. */
const PATIENCE_MS = 600_000;
const SILENT_MS = 5000;

export const dataFolderOf = (command: Command): DataFolder => new DataFolder(command.optsWithGlobals().data);

/** Null when no cabinet of ours is at that port, as after a crash that left the run file behind. */
async function post(
  { port, secret }: Run,
  name: string,
  args: unknown[],
): Promise<{ result?: unknown; error?: Error } | null> {
  const { request } = await import('node:http');
  const headers = { authorization: `Bearer ${secret}` };
  const sent = request({ host: '127.0.0.1', port, path: CALL_PATH, method: 'POST', headers, agent: false });
  try {
    const [response] = await once(sent.end(WIRE.serialize({ name, args })), 'response');
    const body = await text(response);
    return response.statusCode === 200 ? WIRE.deserialize(body) : null;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ECONNREFUSED') return null;
    throw new Refusal('The cabinet stopped before it answered. Check whether the change was made.');
  }
}

/** The service's calls: through the cabinet when it is running, and otherwise in this process. */
export function serviceOf(command: Command): RemoteCalls {
  const data = dataFolderOf(command);
  let own: Promise<(name: string, args: unknown[]) => Promise<unknown>> | undefined;
  return remoteCalls(async (name, args) => {
    for (let waited = 0; !own; waited += RETRY_MS) {
      const run = readRun(data);
      const reply = run?.secret ? await post(run, name, args) : null;
      if (reply?.error) throw reply.error;
      if (reply) return reply.result;
      if (waited === SILENT_MS) console.error(`Waiting for another process to finish with ${data.root}.`);
      const release = lockFolder(data);
      if (release) {
        process.once('exit', release);
        own = import('../app/offline.ts').then(({ offlineService }) => offlineService(data));
      } else if (waited < PATIENCE_MS) await delay(RETRY_MS);
      else throw new Refusal(`Another process holds ${data.root} and does not answer.`);
    }
    return (await own)(name, args);
  });
}
