/** The stream's buttons and headings that a company can reword, each with its English. The keys are stored. */
export const WORDING = {
  all_posts: 'All posts',
  latest_posts: 'Latest posts',
  all: 'All',
  articles: 'Articles',
  events: 'Events',
  webinars: 'Webinars',
  reports: 'Reports',
  guides: 'Guides',
  offers: 'Offers',
  previous: 'Previous',
  next: 'Next',
  keep_reading: 'Keep reading',
  on_this_page: 'On this page',
  in_this_guide: 'In this guide',
  share: 'Share',
  when: 'When',
  where: 'Where',
  sign_up: 'Sign up',
  join_online: 'Join online',
  download: 'Download the PDF',
  claim_offer: 'Claim this offer',
  gate_heading: 'For registered readers',
  gate_text: 'It is free, and takes only your name and email address.',
  register_to_read: 'Register to read',
  newsletter_heading: 'New posts, in your inbox',
  newsletter_text: 'Leave whenever you like.',
  subscribe: 'Subscribe',
  sign_in: 'Sign in',
  get_directions: 'Get directions',
  products_and_services: 'Products and services',
  follow_us: 'Follow us',
  visit_website: 'Visit our website',
};

export type WordingKey = keyof typeof WORDING;
export type Wording = Partial<Record<WordingKey, string>>;

export const wordingKeys = Object.keys(WORDING) as [WordingKey, ...WordingKey[]];

export const MAX_WORDING_LENGTH = 100;
