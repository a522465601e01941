import { MessageSquareText, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { SocialPost } from '../../../../api/contract/social-posts.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { socialPostPath } from '../../../../api/social-posts.ts';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { useUser } from '../../../data/session.ts';
import { Badge } from '../../../ui/display/badge.tsx';
import { DataRow } from '../../../ui/display/data-list.tsx';
import styles from './composed.module.css';
import { standingOf, timeOf } from './describe.ts';

/** With `children` in place of its badge it is no link, since a review link opens no other screen. */
export function PostRow({ post, children }: { post: SocialPost; children?: ReactNode }): ReactNode {
  const { id, title, item, pictures, previews } = post;
  const { role } = useUser();
  const { label, tone } = standingOf(post);
  const image = pictures[0]?.image ?? previews[0]?.card?.image;
  const Icon = item ? Repeat : MessageSquareText;
  const where = previews.map(({ network }) => NETWORKS[network].shortLabel).join(', ');
  const facts = [timeOf(post, useCompany().time_zone), where, item && t('Repeats “{title}”', { title: item.title })];
  return (
    <DataRow
      lead={
        <span className={styles.thumbnail}>
          {image ? <img src={image.url} srcSet={image.srcset} sizes="44px" alt="" loading="lazy" /> : <Icon />}
        </span>
      }
      title={children ? title : <Link href={socialPostPath(id, role)}>{title}</Link>}
      detail={facts.filter(Boolean).join(' · ')}
    >
      {children ?? <Badge tone={tone}>{label}</Badge>}
    </DataRow>
  );
}
