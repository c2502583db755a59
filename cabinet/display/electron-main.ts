// Electron's main process. It shows one page, which gets no more from Electron than it would from a browser.
import { app, BrowserWindow, Menu, powerSaveBlocker, screen, session } from 'electron';
import { COLORS } from '#core/theme.ts';
import { type Showing, WINDOW_SIZE } from './display.ts';

const { url, window: inWindow, folder }: Showing = JSON.parse(process.env.UPRIGHT_SHOWING ?? '');
const { origin } = new URL(url);

app.setPath('userData', folder);
Menu.setApplicationMenu(null);
process.on('disconnect', () => {
  if (app.isReady()) session.defaultSession.flushStorageData();
  app.exit();
});
// Electron would show a dialog. The service starts a new display instead.
process.on('uncaughtException', (error) => {
  console.error(error);
  app.exit(1);
});

void app.whenReady().then(() => {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  if (!inWindow) powerSaveBlocker.start('prevent-display-sleep');

  const window = new BrowserWindow({
    // Kiosk mode only asks the window manager for the whole screen, and a bare X server has none.
    ...(inWindow ? WINDOW_SIZE : screen.getPrimaryDisplay().bounds),
    kiosk: !inWindow,
    frame: inWindow,
    backgroundColor: COLORS.ink,
    webPreferences: {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      devTools: inWindow,
      disableDialogs: true,
      spellcheck: false,
    },
  });
  if (!inWindow) screen.on('display-metrics-changed', () => window.setBounds(screen.getPrimaryDisplay().bounds));
  const { webContents } = window;
  webContents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-navigate', (event) => new URL(event.url).origin === origin || event.preventDefault());
  webContents.on('will-redirect', (event) => event.preventDefault());
  webContents.on('render-process-gone', () => app.exit(1));
  // Two players' buttons can add up to Alt+F4.
  if (!inWindow) window.on('close', (event) => event.preventDefault());
  window.loadURL(url).catch(console.error);
});
