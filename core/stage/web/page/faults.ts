import { stackOf } from '../../../refusal.ts';
import { stackOfEvent } from '../../error-event.ts';
import type { Backstage } from '../bridge.ts';
import { wrapMethod } from '../scope/patch.ts';

const NOT_FOUND = 404;
const LONGEST_ADDRESS = 200;

/** Tells the stage of what a browser would put in its console, and of signs that a game is still loading. */
export function watchForFaults({ trouble, progressed, compiling }: Backstage): void {
  addEventListener('error', (event) => trouble(stackOfEvent(event)));
  addEventListener('unhandledrejection', ({ reason }) => trouble(stackOf(reason)));
  addEventListener('securitypolicyviolation', ({ blockedURI }) =>
    trouble(`${blockedURI.slice(0, LONGEST_ADDRESS)} could not be loaded. A game can load only its own files.`),
  );
  new PerformanceObserver((list) => {
    progressed();
    for (const { name, responseStatus } of list.getEntries() as PerformanceResourceTiming[])
      if (responseStatus === NOT_FOUND)
        trouble(`${new URL(name).pathname.slice(1)} could not be loaded. The game has no such file.`);
  }).observe({ type: 'resource' });
  for (const name of ['compile', 'compileStreaming', 'instantiate', 'instantiateStreaming'] as const)
    wrapMethod(WebAssembly, name, (compile, _, values) => {
      compiling();
      return compile(...values);
    });
}
