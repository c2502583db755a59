/**
 * The frame has no origin, so the browser gives it no storage and takes its own files for a stranger's. This makes
 * workers and pictures behave as they would on an ordinary page.
 */
export function adaptToSandbox(): void {
  globalThis.Worker = class extends Worker {
    constructor(script: string | URL, options?: WorkerOptions) {
      const url = new URL(script, location.href);
      const address = JSON.stringify(url);
      const loader = options?.type === 'module' ? `import ${address};` : `importScripts(${address});`;
      super(url.protocol === 'http:' ? `data:text/javascript,${encodeURIComponent(loader)}` : url, options);
    }
  };
  globalThis.Image = new Proxy(Image, {
    construct: (Picture, size) => Object.assign(new Picture(...size), { crossOrigin: 'anonymous' }),
  });
  // The cabinet has the pads, the screen and the mouse. Asking for them must come to nothing, and not throw.
  Navigator.prototype.getGamepads = () => [];
  for (const request of ['requestFullscreen', 'requestPointerLock'] as const)
    Element.prototype[request] = async () => {};
  Object.defineProperty(document, 'cookie', { get: () => '', set() {} });
  removeWebRtc();
}

/** Browsers from before the Connection-Allowlist header have no policy against WebRTC. */
export function removeWebRtc(): void {
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) Reflect.deleteProperty(globalThis, name);
}
