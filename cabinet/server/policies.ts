import type { Admission } from './admission.ts';

type Headers = Record<string, string>;

const COMMON: Headers = {
  'Cache-Control': 'no-cache',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-DNS-Prefetch-Control': 'off',
};

const withPolicy = (...directives: string[]): Headers => ({
  ...COMMON,
  'Content-Security-Policy': [...directives, "base-uri 'none'", "form-action 'none'"].join('; '),
});

export const hostHeaders = (admission: Admission): Headers =>
  withPolicy("default-src 'self'", `frame-src http://*.localhost:${admission.port}`, "frame-ancestors 'none'");

/** A game's picture on the host's origin: an SVG must not run there. */
export const artHeaders = (): Headers =>
  withPolicy("default-src 'none'", "style-src 'unsafe-inline'", 'img-src data:', 'sandbox');

/** A game runs any code that it likes, but loads only its own files. No stage's name is used twice, so nothing is cached. */
export const stageHeaders = (admission: Pick<Admission, 'origin'>): Headers => ({
  ...withPolicy(
    "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'",
    "frame-src 'none'",
    "object-src 'none'",
    `frame-ancestors ${admission.origin}`,
    'sandbox allow-scripts',
  ),
  // Closes the ways out that a content security policy leaves open, such as WebRTC and preconnect.
  'Connection-Allowlist': '(response-origin)',
  // A sandboxed page has no origin, so even its own files are foreign to it.
  'Access-Control-Allow-Origin': 'null',
  'Cross-Origin-Resource-Policy': 'cross-origin',
  'Cache-Control': 'no-store',
});

/**
 * A web game has an origin, as it would anywhere else, but one that is made for a single visit. Its pages may frame
 * each other. `embedder` is the origin of the page that shows the stage.
 */
export const webStageHeaders = (embedder: string): Headers => ({
  'Content-Security-Policy': [
    "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'",
    "frame-src 'self'",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'self'",
    `frame-ancestors 'self' ${embedder}`,
    'sandbox allow-scripts allow-same-origin allow-forms',
  ].join('; '),
  'Connection-Allowlist': '(response-origin)',
  // Threaded engines need SharedArrayBuffer. This grants it to the stage, whatever page it is in.
  'Document-Isolation-Policy': 'isolate-and-require-corp',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-DNS-Prefetch-Control': 'off',
  'Cache-Control': 'no-store',
});
