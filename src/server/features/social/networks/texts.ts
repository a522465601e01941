import twitterText from 'twitter-text';

/** Never between the halves of a character. */
export const cut = (text: string, length: number): string => text.slice(0, length).replace(/\p{Cs}$/u, '');

function withoutLinks(text: string): string {
  return twitterText.extractUrls(text).reduce((rest, url) => rest.replace(url, ''), text);
}

/** Whether a listed post says what was sent. Networks respace a text, shorten its links, and add links to its pictures. */
export function isSameText(listed: string, sent: string): boolean {
  const gist = (text: string): string => withoutLinks(text.normalize()).replace(/\s+/g, '');
  return gist(listed) === gist(sent);
}
