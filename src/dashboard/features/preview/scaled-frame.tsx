import { type ReactNode, useCallback, useState } from 'react';
import styles from './preview.module.css';

interface ScaledFrameProps {
  title: string;
  src: string;
  /** The width at which the page lays itself out. */
  width: number;
}

/** A page in a frame that shrinks to the space there is, so a desktop layout can be judged in a narrow panel. */
export function ScaledFrame({ title, src, width }: ScaledFrameProps): ReactNode {
  const [room, setRoom] = useState(width);
  const measure = useCallback((stage: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setRoom(stage.clientWidth || Number.POSITIVE_INFINITY));
    observer.observe(stage);
    return () => observer.disconnect();
  }, []);
  const scale = Math.min(1, room / width);

  return (
    <div ref={measure} className={styles.stage}>
      {/* A new element for each address, since changing `src` would add to the dashboard's history. */}
      <iframe key={src} title={title} src={src} style={{ width, height: `${100 / scale}%`, scale: `${scale}` }} />
    </div>
  );
}
