import type { ReactNode } from 'react';
import type { PostPreview, SocialPost } from '../../../../api/contract/social-posts.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { t } from '../../../data/language.ts';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { asCard, FeedPreview, type ShownPicture } from '../feed-preview.tsx';
import styles from './composed.module.css';

interface PreviewsProps {
  post: Pick<SocialPost, 'pictures' | 'accounts' | 'previews'>;
  /** What stands under a network's preview. */
  footer?: (preview: PostPreview) => ReactNode;
}

function picturesOf({ network, card }: PostPreview, own: SocialPost['pictures']): ShownPicture[] {
  if (!card) return own.map(({ image, alt }) => ({ ...image, alt }));
  if (!card.image) return [];
  return [NETWORKS[network].link === 'profile' ? { ...card.image, alt: '' } : asCard(card.image.card_url)];
}

/** A post as each of its networks gets it, with what would stop it there. */
export function Previews({ post: { pictures, accounts, previews }, footer }: PreviewsProps): ReactNode {
  return (
    <div className={styles.previews}>
      {previews.map((preview) => {
        const { network, text, card, problems, is_paused } = preview;
        const { label, link, pictures: rules } = NETWORKS[network];
        const names = accounts.filter((account) => account.network === network).map(({ name }) => name);
        return (
          <div key={network}>
            <FeedPreview
              {...{ network, text }}
              name={names.join(' · ')}
              pictures={picturesOf(preview, pictures)}
              link={card ?? undefined}
              whole
            />
            <Notice tone="warning">{problems.join(' ')}</Notice>
            <Notice tone="warning">
              {is_paused &&
                t('{network} is paused. A scheduled post is left out there while it is.', { network: label })}
            </Notice>
            <Notice>
              {pictures.length > rules.max && t('{network} takes only the first picture.', { network: label })}
            </Notice>
            <Notice>
              {link === 'profile' &&
                /https?:\/\//.test(text) &&
                t('A link cannot be pressed on {network}.', { network: label })}
            </Notice>
            {footer?.(preview)}
          </div>
        );
      })}
    </div>
  );
}

/** They are published too, though only screen readers say them. */
export function PictureDescriptions({ pictures }: Pick<SocialPost, 'pictures'>): ReactNode {
  return pictures.map(
    ({ id, alt }, index) =>
      alt && (
        <p key={id} className={styles.alt}>
          {t('Picture {number} is described as “{alt}”.', { number: index + 1, alt })}
        </p>
      ),
  );
}
