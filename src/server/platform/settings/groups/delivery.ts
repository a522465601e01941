import { createPublicKey } from 'node:crypto';
import { Resolver } from 'node:dns';
import { z } from 'zod';
import { origin } from './kinds.ts';

const list = z.string().transform((value) => value.split(/[\s,]+/).filter(Boolean));

function works(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

export const deliverySettings = {
  /** What a company's SPF record needs, where the host of SMTP_URL does not tell. */
  MAIL_SPF: z
    .string()
    .trim()
    .toLowerCase()
    .regex(
      /^(include:[\w.-]+|a:[\w.-]+|ip4:[\d./]+|ip6:[\da-f:/]+)$/,
      'must be one SPF term, such as include:spf.example.com',
    )
    .optional(),
  /** For newsletters, in place of Postmark's usual one. */
  POSTMARK_BROADCAST_STREAM: z
    .string()
    .trim()
    .regex(/^[\w-]{1,100}$/, 'must be the ID of a broadcast stream, such as broadcast')
    .optional(),
  DNS_SERVERS: list
    .refine(
      (servers) => servers.length > 0 && works(() => new Resolver().setServers(servers)),
      'must be IP addresses, with or without a port, between commas',
    )
    .optional(),

  SES_TOPIC_ARN: list
    .pipe(
      z.array(
        z
          .string()
          .regex(
            /^arn:aws(-cn|-us-gov)?:sns:[a-z]{2}(-[a-z]+)+-\d:\d{12}:[\w-]+$/,
            'must be a topic such as arn:aws:sns:us-east-1:123456789012:bounces',
          ),
      ),
    )
    .optional(),
  /** In place of Amazon's own host for the topic's region. */
  SES_SNS_URL: origin.optional(),
  POSTMARK_WEBHOOK_PASSWORD: z
    .string()
    .trim()
    .regex(/^[\w-]{16,}$/, 'must have at least 16 letters, digits or dashes')
    .optional(),
  MAILGUN_WEBHOOK_KEY: z.string().trim().min(16, 'must be Mailgun’s HTTP webhook signing key').optional(),
  SENDGRID_WEBHOOK_KEY: z
    .string()
    .overwrite((value) => value.replace(/-----[A-Z ]+-----|\s/g, ''))
    .refine(
      (key) => works(() => createPublicKey({ key: Buffer.from(key, 'base64'), format: 'der', type: 'spki' })),
      'must be the verification key of SendGrid’s signed event webhook',
    )
    .optional(),
};
