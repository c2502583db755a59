import { blankUpTo, isPhaserScript, isRunnable } from '../../protocol/page-entry.ts';

const SCRIPT_END = 'scriptend';

/** `inline` is what runs when the script names no file. */
function runScript(written: HTMLScriptElement, inline: string): Promise<unknown> | undefined {
  const source = written.getAttribute('src');
  if (source !== null && isPhaserScript(source)) return;
  const script = Object.assign(document.createElement('script'), { type: written.type, crossOrigin: 'anonymous' });
  // An inline script has no load event.
  if (source === null) script.text = `${inline}\n;document.dispatchEvent(new Event('${SCRIPT_END}'));`;
  else script.src = source;
  return new Promise((resolve, reject) => {
    document.addEventListener(SCRIPT_END, resolve, { once: true });
    script.onload = resolve;
    script.onerror = () => reject(new Error(`The script ${source ?? 'in the page'} could not be loaded.`));
    document.head.append(script);
  });
}

/** Runs the scripts of a game's web page in order, but for its own copy of Phaser. Its elements are there, out of sight. */
export async function runPage(url: URL): Promise<object> {
  const text = (await (await fetch(url)).text()).replaceAll('\r\n', '\n');
  const page = new DOMParser().parseFromString(text, 'text/html');
  const scripts = [...page.scripts].filter(({ type }) => isRunnable(type));
  for (const styling of page.querySelectorAll('style, link')) styling.remove();
  document.body
    .appendChild(Object.assign(document.createElement('div'), { hidden: true }))
    .append(...page.body.children);
  for (const script of scripts) {
    const inPlace = blankUpTo(text, text.indexOf(`>${script.text}`) + 1) + script.text;
    await runScript(script, `${inPlace}\n//# sourceURL=${url}`);
  }
  return {};
}
