const BACK_BUTTON = 3;

/** Takes from the browser what it would do with a press. Button A is Ctrl, so a spinner would zoom. */
export function guardAgainstBrowser(): void {
  const refuse = (event: Event) => event.preventDefault();
  for (const type of ['keydown', 'contextmenu', 'dragstart', 'dragover', 'drop']) addEventListener(type, refuse);
  addEventListener('wheel', refuse, { passive: false });
  addEventListener('mouseup', (event) => event.button >= BACK_BUTTON && refuse(event));
}

/** Keeps the monitor awake while the page fills it. A window on a desk lets it sleep. */
export function keepScreenAwake(): void {
  let held: Promise<WakeLockSentinel | null> | null = null;
  const update = () => {
    void held?.then((lock) => lock?.release());
    const fills = innerWidth >= screen.width - 1 && innerHeight >= screen.height - 1 && !document.hidden;
    // Electron refuses, and keeps the monitor awake by its own means.
    held = fills ? navigator.wakeLock.request().catch(() => null) : null;
  };
  addEventListener('resize', update);
  document.addEventListener('visibilitychange', update);
  update();
}
