// Posts of a fictional bakery.
import type { Navigation } from '../../plugin/navigation.ts';
import { queryOf } from '../../plugin/place.ts';
import type { Options } from '../../plugin/screen.ts';
import type { Image } from '../../src/api/contract/fields.ts';
import type { ItemPreview, PublicCompany, StreamedItem, Teaser } from '../../src/api/contract/stream.ts';

const HOME = 'https://content.example/s/millstone-bakery';

/** Links that lead nowhere. */
export function navigation(options: Partial<Options> = {}): Navigation {
  return {
    company: 'millstone-bakery',
    home: { kind: 'hosted', url: HOME },
    sharing: HOME,
    options: { pageSize: 10, ...options },
    facets: { types: ['articles', 'events', 'specialty_guides'], topics: ['Bread', 'Cakes'], years: ['2026'] },
    linkTo: (place) => ({ href: `#${queryOf(place)}`, onClick: (event) => event.preventDefault() }),
    go: () => {},
  };
}

function cover(hue: number): Image {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1600 900"><rect width="1600" height="900" fill="hsl(${hue} 45% 82%)"/><circle cx="1100" cy="380" r="220" fill="hsl(${hue} 60% 62%)"/><path d="M0 900V640q400-220 800-20t800-60v340z" fill="hsl(${hue} 45% 36%)"/></svg>`;
  const url = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return { url, card_url: url, srcset: `${url} 1600w`, width: 1600, height: 900 };
}

export function teaser(fields: Partial<Teaser> = {}, index = 0): Teaser {
  const image = cover(170 + index * 47);
  return {
    id: `post-${index}`,
    type: 'articles',
    slug: `post-${index}`,
    title: 'Why our sourdough takes three days',
    description: 'Flour, water and salt are quick to list. Most of the flavour comes from the waiting.',
    first_words: '',
    image,
    image_url: image.url,
    image_description: 'The sun over a hill',
    services: ['Bread'],
    gated: false,
    published_on: new Date(Date.UTC(2026, 9, 28 - index * 3, 9)).toISOString(),
    url: `${HOME}/post-${index}`,
    author: null,
    date_and_time: null,
    ends_at: null,
    time_zone: 'UTC',
    venue: '',
    terms: '',
    has_ended: false,
    ...fields,
  };
}

export const AUTHOR: Teaser['author'] = {
  id: 'mira',
  slug: 'mira-example',
  name: 'Mira Example',
  bio: 'A fictional baker, who has started work at four for eleven years and still likes the first tray best.',
  photo: cover(30),
};

export const LONG_TEXT: Partial<Teaser> = {
  title:
    'Everything we learned from a year of baking Roggenvollkornsauerteigbrotbackmischungen before sunrise, and why we would do it again',
  description: 'A summary that goes on for longer than any card has room for. '.repeat(8),
  services: ['Wholesale supply for restaurants, hotels and school kitchens'],
};

export const EVENT: Partial<Teaser> = {
  type: 'events',
  title: 'An evening of croissants',
  services: ['Classes'],
  date_and_time: '2027-03-18T18:00:00Z',
  ends_at: '2027-03-18T20:30:00Z',
  venue: 'The back kitchen, 3 Mill Lane',
};

export const teasers: Teaser[] = (
  [
    {},
    { title: 'How to keep a loaf fresh for a week', description: 'Cut side down, and never in the fridge.' },
    { title: 'Pricing a wedding cake', services: ['Cakes'], gated: true },
    EVENT,
    { title: 'Holiday opening hours', description: '', services: [], image: null, image_url: null },
    { title: 'Meet the mill that grinds our rye' },
    { title: 'Five things to do with stale bread', services: ['Recipes'] },
  ] satisfies Partial<Teaser>[]
).map(teaser);

const BODY = `
<p>A loaf that reaches the shelf on Friday was started on Wednesday. Little of that time is work: the dough is
<strong>resting</strong>, and so are <a href="https://example.com">the bakers</a>.</p>
<h2>What happens each day</h2>
<ol><li><p>We feed the starter and leave it somewhere warm.</p></li><li><p>We mix, fold and shape.</p></li>
<li><p>We bake, straight from the cold room.</p></li></ol>
<blockquote><p>You can hurry a baker, but the dough takes no notice.</p></blockquote>
<h3>Times to try at home</h3>
<table><tbody><tr><th>Kitchen</th><th>First rise</th><th>In the fridge</th></tr>
<tr><td>Cool</td><td>7 hours</td><td>12 hours</td></tr><tr><td>Warm</td><td>4 hours</td><td>16 hours</td></tr></tbody></table>
<hr><p>Bakers write the water as a share of the flour:</p><pre><code>hydration = water / flour</code></pre>`;

const picture = (hue: number): string =>
  `<img src="${cover(hue).url}" alt="Hills under a low sun" width="1600" height="900">`;

export const BLOCKS: Partial<StreamedItem> = {
  table_of_contents: [
    { id: 'mill', title: 'At the mill', depth: 0 },
    { id: 'flours', title: 'Our flours', depth: 1 },
    { id: 'questions', title: 'Questions', depth: 0 },
  ],
  content: `
<p>Our wheat grows on 40 km<sup>2</sup> of chalk.<sup class="footnote"><a id="farm-ref" href="#farm">1</a></sup></p>
<h2 id="mill">At the mill</h2><figure>${picture(40)}<figcaption>The top field in August</figcaption></figure>
<figure class="gallery"><div class="row">${picture(90)}${picture(200)}${picture(330)}</div></figure>
<figure class="video"><a href="https://example.com" data-provider="YouTube">From grain to loaf</a></figure>
<aside class="callout" data-tone="note"><p>The stones turn on Tuesdays.</p></aside>
<aside class="callout" data-tone="tip"><p>Bring your own bag.</p></aside>
<aside class="callout" data-tone="warning"><p>All our flours hold gluten.</p></aside>
<h3 id="flours">Our flours</h3><div class="table-scroll" tabindex="0" role="group" aria-label="Flours"><table><tbody>
<tr>${['White', 'Wholemeal', 'Rye', 'Spelt', 'Emmer', 'Barley'].map((flour) => `<th>${flour}</th>`).join('')}</tr>
<tr>${'<td>$12.50</td>'.repeat(6)}</tr></tbody></table></div>
<p class="button"><a href="https://example.com">Order a sack</a></p>
<h2 id="questions">Questions</h2><details><summary>Does it keep?</summary><p>For three months.</p></details>
<details><summary>Do you deliver?</summary><p>Within the town.</p></details>
<ol class="footnotes"><li id="farm"><div><p>Across three farms.</p></div><a class="footnote-back" href="#farm-ref" aria-label="Back to the text"></a></li></ol>`,
};

export function preview(fields: Partial<Teaser> = {}): ItemPreview {
  const search = { search_title: '', search_description: '', noindex: false, updated_at: '2026-10-28T09:00:00Z' };
  return {
    ...teaser(fields),
    ...search,
    disclaimer: 'Millstone Bakery is fictional.',
    call_to_action: null,
    related: teasers.slice(1, 4),
  };
}

export function whole(fields: Partial<StreamedItem> = {}): StreamedItem {
  return { ...preview(), content: BODY, table_of_contents: [], pages: [], reading_minutes: 3, forms: {}, ...fields };
}

const section = (slug: string, title: string) => ({ slug, title, content: BODY, table_of_contents: [] });

export const GUIDE: Partial<StreamedItem> = {
  type: 'specialty_guides',
  title: 'Your first loaf',
  pages: [
    {
      page_id: '1',
      ...section('starter', 'Raising a starter'),
      sub_pages: [{ sub_page_id: '2', ...section('rescue', 'Rescuing a sleepy one') }],
    },
    { page_id: '3', ...section('baking', 'Shaping and baking'), sub_pages: [] },
  ],
};

export const LONG_GUIDE: Partial<StreamedItem> = {
  ...GUIDE,
  pages: ['Flour', 'Starters', 'Mixing', 'Shaping', 'Baking', 'Keeping'].map((title, page) => ({
    page_id: `${page}`,
    ...section(title.toLowerCase(), title),
    sub_pages: Array.from({ length: 7 }, (_, day) => ({
      sub_page_id: `${page}.${day}`,
      ...section(`${title.toLowerCase()}-${day + 1}`, `${title}, day ${day + 1}`),
    })),
  })),
};

export const BAKERY: PublicCompany = {
  company_name: 'Millstone Bakery',
  description: 'A fictional bakery.',
  website: 'https://millstone.example',
  url: HOME,
  icon: null,
  menu_links: [],
  postal_address: { street: '3 Mill Lane', city: '', region: '', postal_code: '' },
  brand_color: '#0f766e',
  logo: cover(30),
  hero: {
    headline: 'Notes from the oven',
    text: 'Recipes, classes and news from our kitchen.',
    button_label: 'Order ahead',
    button_url: 'https://millstone.example/order',
    image: cover(30),
  },
  products_services: [
    { name: 'Bread', description: 'Six loaves, baked every morning.', url: 'https://millstone.example/bread' },
    { name: 'Cakes', description: 'For birthdays, weddings and Tuesdays.', url: '' },
  ],
  social_cards: [
    { network: 'instagram', label: 'Instagram', url: 'https://millstone.example/instagram' },
    { network: 'tiktok', label: 'TikTok', url: 'https://millstone.example/tiktok' },
  ],
  address: '3 Mill Lane, Eastwick',
  phone: '(555) 010-0177',
  directions_url: 'https://millstone.example/directions',
};
