import type { Part } from './part.ts';

export const BASIC_PARTS: Part[] = [
  {
    key: 'address',
    name: 'Public address',
    isSetUp: ({ publicUrl }) => publicUrl.startsWith('https:'),
    whenSetUp: ({ publicUrl, streamUrl }) =>
      streamUrl === publicUrl
        ? `Served at ${publicUrl}.`
        : `The dashboard is at ${publicUrl}, streams at ${streamUrl}.`,
    otherwise: ({ publicUrl }) =>
      `Links and snippets point to ${publicUrl}. A website served over HTTPS cannot show a stream from there.`,
    needs: {
      PUBLIC_URL: 'The HTTPS address of the proxy in front of Tributary.',
      TRUST_PROXY: 'The proxy’s IP address, so that limits count visitors and not the proxy.',
    },
  },
  {
    key: 'mail',
    name: 'Mail',
    isSetUp: ({ settings }) => Boolean(settings.SMTP_URL),
    whenSetUp: ({ settings }) => `Sent through ${new URL(settings.SMTP_URL ?? '').host} as ${settings.MAIL_FROM}.`,
    otherwise: () => 'Nothing is sent. Invitations and all other mail stay in the outbox, which only you can read.',
    needs: {
      SMTP_URL: 'Your mail server, as in smtps://user:password@mail.example.com.',
      MAIL_FROM: 'The sender, as in Agency <hello@agency.example>.',
    },
  },
  {
    key: 'database',
    name: 'PostgreSQL',
    isSetUp: ({ settings }) => Boolean(settings.DATABASE_URL),
    whenSetUp: ({ settings }) => `Data is kept in PostgreSQL, and uploads in ${settings.DATA_DIR}.`,
    otherwise: ({ settings }) =>
      `The embedded database in ${settings.DATA_DIR} is used, which is enough for one server.`,
    needs: {
      DATABASE_URL: 'PostgreSQL 15 or newer. It starts empty: the embedded data is not copied.',
      SECRET_KEY: '32 or more random characters.',
    },
  },
];
