import type { FastifyRequest } from 'fastify';

/** Of those that start like a browser. */
const ROBOT =
  /(?<!cu)bot\b|crawl|spider|slurp|headless|phantomjs|lighthouse|pagespeed|gtmetrix|pingdom|ptst\/|preview|prerender|screenshot|monitor|synthetic|externalhit|google-|-google|googleother|https?:/i;

/** Whether the request says that no person made it. */
export function isRobot({ headers: { 'user-agent': agent = '' } }: FastifyRequest): boolean {
  return !agent.startsWith('Mozilla/') || ROBOT.test(agent);
}
