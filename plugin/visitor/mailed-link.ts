const PURPOSES = ['magic', 'subscribe', 'cancel'] as const;

export interface MailedLink {
  purpose: (typeof PURPOSES)[number];
  token: string;
}

/** Takes an emailed link's token out of the address, so that it is neither bookmarked nor shared. */
export function takeMailedLink(company: string): MailedLink | undefined {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const purpose = PURPOSES.find((name) => fragment.get(`${name}_token`));
  if (fragment.get('stream') !== company || !purpose) return undefined;
  history.replaceState(history.state, '', location.href.replace(/#.*/, ''));
  return { purpose, token: fragment.get(`${purpose}_token`) ?? '' };
}
