import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';

/** Takes the place of a gated item's body. */
export function Gate(): ReactNode {
  return (
    <div className="gate" part="gate">
      <Icon name="lock" />
      <p>
        <strong>For registered readers</strong>
      </p>
      <p>The full text is open only to readers who have registered.</p>
    </div>
  );
}
