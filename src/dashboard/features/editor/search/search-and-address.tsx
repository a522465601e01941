import type { ReactNode } from 'react';
import { itemAddress } from '../../../../api/homes.ts';
import { slugOf, typedSlug } from '../../../../api/slugs.ts';
import { useCompany } from '../../../data/company.ts';
import { readableAddress } from '../../../shared/website/readable-address.ts';
import { SearchResult, SHOWN_LENGTH } from '../../../shared/website/search-result.tsx';
import { useSite } from '../../../shared/website/use-site.ts';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { TextArea, TextField } from '../../../ui/fields/field.tsx';
import { Switch } from '../../../ui/fields/toggle.tsx';
import styles from '../editor.module.css';
import type { ItemEditor } from '../state/use-item-editor.ts';
import { AuthorField } from './author-field.tsx';
import { lengthHint } from './length-hint.ts';
import { PublicationDate } from './publication-date.tsx';

export function SearchAndAddress({ editor }: { editor: ItemEditor }): ReactNode {
  const { form, item } = editor;
  const { company_name } = useCompany();
  const home = useSite().data?.in_use;
  const { title, description, slug: typed, search_title, search_description, noindex } = form.watch();
  const slug = typed || slugOf(title, '…');
  const url = home ? itemAddress(home, slug) : (item?.url ?? '');
  const usualTitle = `${title || 'Untitled'} · ${company_name}`;
  const leftBehind = item?.published_on && slug !== item.slug && item.url;

  return (
    <section className={styles.section} aria-label="Search and address">
      <h2>Search and address</h2>
      {noindex ? (
        <Notice>Search engines are asked to leave this out, so it gets no search result.</Notice>
      ) : (
        <SearchResult
          url={url}
          title={search_title.trim() || usualTitle}
          description={search_description.trim() || description}
        />
      )}
      <TextField
        label="Slug"
        placeholder="Made from the title"
        hint={
          <>
            <span className={styles.address}>{readableAddress(url)}</span>
            {item?.published_on
              ? 'If you change it, the old address redirects to the new one.'
              : 'It follows the title until you choose one or publish.'}
          </>
        }
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        {...form.register('slug', { setValueAs: (text: string) => typedSlug(text) || text.trim() })}
        error={form.errorOf('slug')}
      />
      {leftBehind && (
        <Notice tone="accent">
          Once this is saved, {readableAddress(leftBehind)} will redirect to the new address.
        </Notice>
      )}
      <TextField
        label="Search title"
        hint={lengthHint(search_title, SHOWN_LENGTH.title, 'If empty, the title and the company’s name are used.')}
        autoComplete="off"
        {...form.field('search_title')}
      />
      <TextArea
        label="Search description"
        hint={lengthHint(search_description, SHOWN_LENGTH.description, 'If empty, the description is used.')}
        {...form.field('search_description')}
      />
      <Switch
        label="Hide from search engines"
        hint="Marks the page noindex and leaves it out of the sitemap. Visitors still see it in the stream."
        {...form.field('noindex')}
      />
      <AuthorField editor={editor} />
      <PublicationDate editor={editor} />
    </section>
  );
}
