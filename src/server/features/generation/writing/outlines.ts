import { escapeHtml, findAll, type HtmlNode, parseHtml, plainText } from '../../../../api/html.ts';
import { distinct } from '../../../../api/lists.ts';
import { msg } from '../../../../api/messages.ts';
import { t } from '../../../platform/languages/current.ts';
import { clip } from '../../../platform/text/words.ts';
import { type Company, servicesOf } from '../../companies/index.ts';
import type { Topic } from './answers.ts';
import { ARTICLE_SHAPES, type Sections } from './outline-shapes.ts';

const SHAPES = Object.entries(ARTICLE_SHAPES);

/** Every topic that the profile suggests, best first: the client's requests, then subjects and types in rotation. */
export function outlineTopics(company: Company, topic?: string): Topic[] {
  const { profile } = company;
  const services = servicesOf(company);
  const named = distinct([...services, ...(profile.preferred_topic_pillars ?? []), ...(profile.products ?? [])]);
  const subjects = topic ? [topic] : named.length > 0 ? named : [profile.industry_category || company.name];
  const preferred = SHAPES.filter(([type]) => profile.article_types?.includes(type));

  const combinations = (shapes: typeof SHAPES): Topic[] => {
    const patterns = [0, 1, 2].flatMap((at) => shapes.map(([type, { titles }]) => ({ type, pattern: titles[at] })));
    return patterns.flatMap((_, round) =>
      subjects.map((subject, at) => {
        const { type = '', pattern = '' } = patterns[(round + at) % patterns.length] ?? {};
        const title = t(pattern, { subject: clip(subject.charAt(0).toUpperCase() + subject.slice(1), 200) });
        return { title, type, angle: '', service: services.includes(subject) ? subject : '' };
      }),
    );
  };
  const requests = [...(profile.manual_topic_selection ?? []).map((name) => ({ name })), ...(profile.topics ?? [])];
  const requested = requests.map(({ name, description = '' }: { name: string; description?: string }) => ({
    title: name,
    angle: description,
    type: '',
    service: '',
  }));
  return [...(topic ? [] : requested), ...combinations(preferred), ...combinations(SHAPES)];
}

export function articleSections(type = ''): Sections {
  return (SHAPES.find(([name]) => name === type)?.[1] ?? ARTICLE_SHAPES.Explainer).sections;
}

/** A note for the writer. The brackets are what tells it from prose, for people and for the checks. */
export function note(text: string): string {
  return `<p>[${escapeHtml(text.replace(/[[\]]/g, '').replace(/\s+/g, ' '))}]</p>`;
}

const section = (heading: string, brief: string): string => `<h2>${escapeHtml(heading)}</h2>${note(brief)}`;

export function headings(sections: Sections): string {
  return sections.map(([heading, brief]) => section(t(heading), t(brief))).join('');
}

export const wishNote = (wishes: string): string => note(t('What to cover: {text}', { text: wishes }));

export function outlineOf({ name, profile }: Company, sections: Sections, angle?: string): string {
  const guidance = [
    [msg('What to cover: {text}'), angle],
    [msg('Write for: {text}'), profile.ideal_customer_description],
    [msg('Voice: {text}'), profile.brand_voice?.join(', ')],
    [msg('Keywords: {text}'), profile.keywords_to_target?.join(', ')],
    [msg('Places to mention: {text}'), profile.primary_location?.join(', ')],
  ] as const;
  return [
    note(t('Outline for a writer. Replace every note in square brackets with your own text.')),
    ...guidance.map(([message, text]) => (text ? note(t(message, { text: clip(text, 300) })) : '')),
    headings(sections),
    section(t('Your next step'), t('Call to action: invite the reader to get in touch with {name}.', { name })),
  ].join('');
}

function isHeadingOfNote(block: HtmlNode, next: HtmlNode = ''): boolean {
  return typeof block !== 'string' && block.tag === 'h2' && plainText(next).startsWith('[');
}

/** True of an empty text, and of one that holds only notes and their headings. */
export function isUnwritten(html: string): boolean {
  const body = parseHtml(html);
  const blocks = body.children.filter((block, at, all) => !isHeadingOfNote(block, all[at + 1]));
  const prose = plainText({ ...body, children: blocks }).replace(/\[[^[\]]*\]/g, '');
  return findAll(body, 'img').length === 0 && !/[\p{L}\p{N}]/u.test(prose);
}
