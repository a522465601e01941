import type { ReactNode } from 'react';
import type { Teaser } from '../../src/api/contract/stream.ts';
import { hasTrait } from '../../src/api/type-traits.ts';
import type { IconName } from '../rendering/sprite.tsx';
import { useT } from '../words.ts';
import { Icon } from './icon.tsx';
import { Download, SignUp } from './item-actions.tsx';
import { Day, OwnTime, When } from './item-facts.tsx';

export function Detail({ icon, label, children }: { icon: IconName; label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>
        <Icon name={icon} />
        {label}
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The panel of an event or webinar. */
export function EventDetails({ item }: { item: Teaser }): ReactNode {
  const t = useT();
  const online = hasTrait(item.type, 'online');
  const venue = item.venue || (online && t('Online'));
  return (
    <div className="details" part="details">
      <dl>
        <Detail icon="events" label={t('When')}>
          {item.date_and_time ? <When item={item} /> : t('To be announced')}
          <OwnTime item={item} />
        </Detail>
        {venue && (
          <Detail icon={online ? 'webinars' : 'place'} label={t('Where')}>
            {venue}
          </Detail>
        )}
      </dl>
      {item.has_ended && <p className="ended">{online ? t('This webinar has ended.') : t('This event has ended.')}</p>}
      <SignUp item={item} />
    </div>
  );
}

/** The panel of a report. */
export function ReportDetails({ item }: { item: Teaser }): ReactNode {
  const t = useT();
  const at = item.date_and_time ?? item.published_on;
  return (
    <div className="details" part="details">
      <dl>
        <Detail icon="reports" label={t('Report dated')}>
          {at ? <Day at={at} zone={item.time_zone} /> : t('On publication')}
        </Detail>
      </dl>
      <Download />
    </div>
  );
}
