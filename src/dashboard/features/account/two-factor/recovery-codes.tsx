import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { saveDownload } from '../../../data/download.ts';
import { t } from '../../../data/language.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { CodeBlock } from '../../../ui/display/code-block.tsx';
import { Row, Stack } from '../../../ui/layout/layout.tsx';

export function RecoveryCodes({ codes, onSaved }: { codes: string[]; onSaved: () => void }): ReactNode {
  const text = codes.join('\n');
  return (
    <Stack>
      <p className="muted">
        {t(
          'If you lose your phone, each of these signs you in once. Keep them somewhere safe: they are not shown again.',
        )}
      </p>
      <CodeBlock label={t('Recovery codes')} code={text} />
      <Row end>
        <Button
          icon={Download}
          onClick={() => saveDownload(`data:text/plain,${encodeURIComponent(text)}`, 'recovery-codes.txt')}
        >
          {t('Download')}
        </Button>
        <Button variant="primary" autoFocus onClick={onSaved}>
          {t('I have saved them')}
        </Button>
      </Row>
    </Stack>
  );
}
