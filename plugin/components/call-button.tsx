import type { ReactNode } from 'react';
import { phoneAddress } from '../../src/api/phones.ts';
import { useT } from '../words.ts';
import { LOOKS, type Look } from './ask.tsx';
import { Icon } from './icon.tsx';
import { OutsideLink } from './link.tsx';

export function CallButton({ phone, label, look }: { phone: string; label?: string; look: Look }): ReactNode {
  const t = useT();
  return (
    <OutsideLink {...LOOKS[look]} href={phoneAddress(phone)}>
      <Icon name="phone" />
      <span>{label ?? t('Call {phone}', { phone })}</span>
    </OutsideLink>
  );
}
