import './notice.css';
import type { Notices } from './notices.ts';

export function Notice({ notice }: { notice: Notices['current']['value'] }) {
  return (
    notice && (
      <p key={notice.text} class={`notice ${notice.tone}`}>
        {notice.text}
      </p>
    )
  );
}
