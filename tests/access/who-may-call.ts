const READING = ['POST items/(approve|{}/read)', 'GET items/(changed|{}/changes)'];
const JUDGING_POSTS = 'POST social_posts/{}/(approve|request-changes)';
const COMMENTS = ['.* (items/{}/threads|threads/(counts|{}(/comments)?)|comments/{}(/read)?)'];

/**
 * Who may call what. It is kept by hand, apart from the contract, so that widening a call takes a change in both.
 * The first pattern that matches the whole of a call's method and path decides, and all else is for admins.
 */
const TABLE = {
  owner: ['.* system/.*', '.* reserved_names/.*', '(POST|DELETE) partners/({})?'],
  // Admins who have all of the agency's companies.
  agency: ['.* partners/{}/logo', '(PUT partners|DELETE people)/{}/two-factor', 'PATCH partners/{}'],
  client: ['POST items/{}/(approve|request-changes)', JUDGING_POSTS, ...READING],
  visitor: [
    '.* stream_plugin/me(/.*)?',
    'POST stream_plugin/{}/(register-to-\\w+|claim)',
    'DELETE stream_plugin/{}/attendance',
    'GET stream_plugin/{}/validate-download',
  ],
  public: [
    'GET (sites/allow-certificate|brand/|languages/.*)',
    'POST authentication/(login|logout|refresh_token|authenticate-client|check-link|confirm-email|(forgot|reset)-password)',
    'GET stream_plugin/(streamed-articles|first-paint|form|form-paint|page-facts|render|words|company|content-types|services|industry_category)',
    'GET stream_plugin/({}/)?(\\w+-(preview|content)|attendance|claim)',
    'GET stream_plugin/(sign-in-options|\\w+_login|\\w+_auth|magic-login/{})',
    'POST stream_plugin/(register|login|logout|refresh_token|get_access_token|magic-link|apple_auth)',
    'POST stream_plugin/(enquiry|subscribe|confirm-subscription|cancel-sign-up|views|presses)',
  ],
  // Admins and clients.
  staff: [
    ...COMMENTS,
    '(POST|PATCH) authentication/(me|change-email|change-password)',
    '.* authentication/(two-factor|sign-ins)(/.*)?',
    'GET articles/(client/.*|companies_and_industries|services|queue/(calendar|tally)|streaming_settings/{})',
    'GET authentication/me',
    'GET \\w+/{}/(content|pages)',
    'GET items/(search|{}/(decisions|votes|sharing))',
    '(PATCH articles/{}/vote|POST items/{}/sharing/measure|POST previews/)',
    'GET social_posts/({})?',
    'GET (settings|client_socials)/auth/\\w+',
    '.* client_socials/(check|choose|choices|connection|test|posts)',
    'GET (notifications/|results/(mail|report)?|leads/(export|{})?|attendees/({}(/export)?)?)',
    '(GET enquiries/(export)?|DELETE enquiries/{}|.* forms/({})?|.* calls_to_action/)',
    '(POST notifications/read|PATCH results/mail|(PATCH|DELETE) leads/{}|POST leads/{}/notes|DELETE leads/{}/notes/{})',
    'POST items/images(/copy)?',
    '(GET offer_claims/|PATCH offer_claims/{})',
    '.* newsletter/(|preview|settings|sender(/check)?|{}|{}/(mail|clicks|receipts|versions|test|send|cancel|resend|resume))',
    '.* (newsletter/audience(/items)?|tags/(|apply|{}))',
    '.* (sequences/(|{}|{}/(letters|test))|sequence_letters/{})',
    '.* newsletter/subscribers(|/export|/import|/{}|/{}/(restore|unsubscribe))',
  ],
};

const BY_REVIEW_LINK = [
  JUDGING_POSTS,
  'GET social_posts/',
  ...READING,
  ...COMMENTS,
  'GET articles/(companies_and_industries|client/queued-articles|queue/tally)',
  'GET (\\w+/{}/content|items/{}/(votes|decisions))',
  '(PATCH articles/{}/vote|POST items/{}/(approve|request-changes)|POST previews/)',
];

const TYPE = '(articles|events|webinars|reports|specialty_guides|offers)';

/** The scope that opens a call to API keys. All else is closed to them. */
const BY_KEY = {
  any: ['GET articles/companies_and_industries'],
  'leads:write': ['PATCH leads/{}', 'POST leads/{}/notes', 'PATCH offer_claims/{}'],
  'leads:read': ['GET (leads|attendees|offer_claims)/({})?', 'GET enquiries/'],
  'results:read': ['GET results/', 'GET overview/results'],
  'content:read': [
    `GET ${TYPE}/({}/(content|pages))?`,
    'GET articles/(article-counts|services|client/.*|queue/(tally|calendar)|streaming_settings/{})',
    'GET social_posts/({}|accounts)?',
    'GET items/(search|{}/(votes|decisions|revisions(/{})?))',
    'GET (authors/|brief/|generation/checks|specialty_guides/templates|overview/calendar)',
  ],
  'content:write': [
    `POST (${TYPE}/|articles/create|specialty_guides/template)`,
    `(PUT|PATCH|DELETE) ${TYPE}/{}(|/edit|/update|/upload-(image|file)|/remove_(image|file))`,
    '(POST|DELETE) specialty_guides/{}/(page|pages/{}(/sub-page)?)',
    '(POST social_posts/(pictures|preview)?|(PATCH|DELETE) social_posts/{})',
    'POST items/(images(/copy)?|uploads|{}/revisions/{}/restore)',
  ],
  'content:publish': [
    'POST social_posts/{}/(un)?schedule',
    `PATCH ${TYPE}/{}/(pool|queue|publish_to_stream|archive)`,
    '(POST articles/batch|PATCH items/{}/(schedule|plan)|POST items/{}/accept-findings)',
  ],
};

/** All else is closed to writers. */
const BY_WRITER = [
  ...COMMENTS,
  ...BY_KEY.any,
  ...BY_KEY['content:read'],
  ...BY_KEY['content:write'],
  '(POST|PATCH) authentication/(me|change-email|change-password)',
  '.* authentication/(two-factor|sign-ins)(/.*)?',
  '(GET notifications/|POST notifications/read)',
  '(.* assignments/(team)?|PUT items/{}/review|GET work/)',
  'POST items/{}/copy',
  `(PATCH ${TYPE}/{}/(pool|archive)|POST articles/batch)`,
  '(PATCH articles/{}/vote|POST previews/|GET filters/\\w+|GET sites/|GET forms/|.* items/{}/sign-up-form)',
  '(GET client_socials/posts|GET authentication/me)',
  '(POST (articles|\\w+/{}(/pages/{})?)/generate[\\w-]*|PATCH articles/{}/regenerate-[\\w-]+)',
  '(GET generation/settings|POST generation/rewrite|.* generation/runs(/.*)?)',
];

/** What a limited admin gets where the walk's sample is the whole agency's: a colleague's key, or made for every company. */
const BEYOND_LIMITS = {
  403: ['POST (webhooks/|filters/save)'],
  404: ['DELETE api_keys/{}'],
};

const matches = (key: string, patterns: string[]) =>
  patterns.some((pattern) => new RegExp(`^${pattern.replaceAll('{}', '\\{\\w+\\}')}$`).test(key));

export const accessTo = (key: string) => Object.keys(TABLE).find((access) => matches(key, TABLE[access])) ?? 'admin';

export const isOpenToReviewers = (key: string) => matches(key, BY_REVIEW_LINK);

export const scopeOf = (key: string) => Object.keys(BY_KEY).find((scope) => matches(key, BY_KEY[scope]));

export const isOpenToWriters = (key: string) => matches(key, BY_WRITER);

export const refusalOfLimited = (key: string) => [403, 404].find((status) => matches(key, BEYOND_LIMITS[status]));
