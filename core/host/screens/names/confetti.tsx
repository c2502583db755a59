import { useState } from 'preact/hooks';

const PIECES = 36;

export function Confetti() {
  const [pieces] = useState(() =>
    Array.from({ length: PIECES }, () => ({ '--x': Math.random(), '--wait': Math.random() })),
  );
  return (
    <div class="confetti">
      {pieces.map((style) => (
        <i style={style} />
      ))}
    </div>
  );
}
