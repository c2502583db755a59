import { WORKER_PARAMETER, workerLoader } from '../../../protocol/web-games.ts';
import type { GameTime } from './game-time.ts';
import { holdMessages } from './messages.ts';

const scriptUrl = (source: string) => URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));

/** A game may revoke its own address for a script as soon as the worker is made. */
function copyOf(url: URL): string {
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  request.send();
  return scriptUrl(request.responseText);
}

/** A script of the game's keeps its path, since a worker finds its other files from there. */
function loaderFor(url: URL, type: string): URL {
  if (url.protocol !== 'http:') return new URL(scriptUrl(workerLoader(type, origin, copyOf(url))));
  url.search += `${url.search && '&'}${WORKER_PARAMETER}=${type}`;
  return url;
}

/** Starts each worker with the cabinet's script, which reads the time from the fragment. */
export function governWorkers(time: GameTime): void {
  globalThis.Worker = new Proxy(Worker, {
    construct(Real, [script, options], Made) {
      const base = globalThis.document?.baseURI ?? location.href;
      const loader = loaderFor(new URL(script, base), options?.type ?? 'classic');
      loader.hash = encodeURIComponent(JSON.stringify(time.state));
      const worker = Reflect.construct(Real, [loader, options], Made);
      holdMessages(time, worker);
      return worker;
    },
  });
}
