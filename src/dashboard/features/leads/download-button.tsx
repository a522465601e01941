import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { saveDownload } from '../../data/download.ts';
import { Button, type ButtonProps } from '../../ui/button.tsx';
import { notifyError } from '../../ui/toast.tsx';

type DownloadButtonProps = ButtonProps & { getLink: () => Promise<{ download_link: string }> };

export function DownloadButton({ getLink, ...button }: DownloadButtonProps): ReactNode {
  const [busy, setBusy] = useState(false);
  async function download(): Promise<void> {
    setBusy(true);
    await getLink().then(({ download_link }) => saveDownload(download_link), notifyError);
    setBusy(false);
  }
  return <Button icon={Download} busy={busy} onClick={download} {...button} />;
}
