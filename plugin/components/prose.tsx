import { memo, type ReactNode } from 'react';

/** HTML that the server has sanitised. Rendering it again would drop the reader's selection and focus. */
export const Prose = memo(function Prose({ html }: { html: string }): ReactNode {
  return <div className="prose" part="body" dir="auto" dangerouslySetInnerHTML={{ __html: html }} />;
});
