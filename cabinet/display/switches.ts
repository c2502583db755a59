import { WINDOW_SIZE, WINDOW_SYSTEM } from './display.ts';

/** The switches of Chromium's engine, which Electron shares. */
export function engineSwitches(url: string): string[] {
  const { host, port } = new URL(url);
  return [
    // Only the service resolves. Every other name, address and port fails before a packet is sent.
    `--host-resolver-rules=MAP ${host} ${host}, MAP *.localhost:${port} ${host}, MAP * ~NOTFOUND`,
    '--no-proxy-server',
    '--site-per-process',
    '--autoplay-policy=no-user-gesture-required',
    // Without a GPU there would be no WebGL at all, and most engines draw in nothing else.
    '--enable-unsafe-swiftshader',
    // The page keeps coins in its storage until the service has them.
    '--enable-aggressive-domstorage-flushing',
    '--disk-cache-size=33554432',
    '--js-flags=--expose-gc',
    '--disable-pinch',
    // GTK's input method takes Ctrl+Shift+U for the start of a character code, and swallows key releases from then on.
    '--disable-gtk-ime',
    ...(WINDOW_SYSTEM ? [`--ozone-platform=${WINDOW_SYSTEM}`] : []),
    // Chromium's sandbox refuses to run as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
}

const UNWANTED_FEATURES = [
  'AutofillServerCommunication',
  'BackForwardCache',
  'GlobalMediaControls',
  'HardwareMediaKeyHandling',
  'MediaRouter',
  'OptimizationHints',
  'OverscrollHistoryNavigation',
  'TouchpadOverscrollHistoryNavigation',
  'Translate',
  'WebRtcHideLocalIpsWithMdns',
];

/** The whole command line of a Chromium that shows one page and nothing else. */
export function chromiumFlags({ url, profile, window }: { url: string; profile: string; window: boolean }): string[] {
  return [
    ...engineSwitches(url),
    `--user-data-dir=${profile}`,
    // An app window lets the page refuse every shortcut, even Ctrl+W. Forced app mode has hardly any to begin with.
    `--app=${url}`,
    ...(window
      ? [`--window-size=${WINDOW_SIZE.width},${WINDOW_SIZE.height}`]
      : ['--kiosk', '--force-app-mode', '--window-position=0,0']),
    '--webrtc-ip-handling-policy=disable_non_proxied_udp',
    `--disable-features=${UNWANTED_FEATURES.join(',')}`,
    '--no-first-run',
    '--no-default-browser-check',
    '--noerrdialogs',
    '--deny-permission-prompts',
    '--hide-crash-restore-bubble',
    '--disable-hang-monitor',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-component-extensions-with-background-pages',
    '--disable-default-apps',
    '--disable-extensions',
    '--disable-sync',
    '--password-store=basic',
    '--use-mock-keychain',
    // Keeps the bar that warns of unusual flags off the screen.
    '--test-type',
  ];
}
