import { COLORS } from '../../theme.ts';

const SHOWN_MS = 4000;
const LONGEST_TEXT = 300;

const note = Object.assign(document.createElement('p'), { className: 'said' });
Object.assign(note.style, { color: COLORS.text, background: COLORS.panel, borderColor: COLORS.marquee });
let timer: ReturnType<typeof setTimeout>;

/** Shows for a moment what a game put in a dialog, which is often the only word of its score. */
export function say(text: string): void {
  if (!text.trim()) return;
  note.textContent = text.slice(0, LONGEST_TEXT);
  document.body.append(note);
  clearTimeout(timer);
  timer = setTimeout(() => note.remove(), SHOWN_MS);
}
