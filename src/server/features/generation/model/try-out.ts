import { z } from 'zod';
import { SECOND } from '../../../platform/clock.ts';
import type { Platform } from '../../../platform/platform.ts';
import { renderPrompt } from '../writing/prompts.ts';
import { type Asker, askForImage, askForText } from './ask.ts';
import { GenerationFailure } from './failure.ts';
import { describeService, imageService, type Service, textService } from './services.ts';

interface Verdict {
  ok: boolean;
  message: string;
}

/** The dashboard stops waiting after a minute. */
const PATIENCE = 55 * SECOND;

export function tryTextModel(platform: Platform): Promise<Verdict> {
  return tryOut(platform, textService(platform.config.settings), async (asker, service) => {
    const schema = z.object({ greeting: z.string() });
    const system = await renderPrompt('answer-format', { schema: JSON.stringify(z.toJSONSchema(schema)) });
    await askForText(asker, service, { name: 'greeting', system, prompt: await renderPrompt('test-text'), schema });
  });
}

export function tryImageModel(platform: Platform): Promise<Verdict> {
  return tryOut(platform, imageService(platform.config.settings), async (asker, service) => {
    await askForImage(asker, service, await renderPrompt('test-image'));
  });
}

async function tryOut(
  platform: Platform,
  service: Service | undefined,
  ask: (asker: Asker, service: Service) => Promise<void>,
): Promise<Verdict> {
  if (!service) return { ok: false, message: 'No model is set, so there is nothing to test.' };
  try {
    await ask({ platform, signal: AbortSignal.timeout(PATIENCE), onTokens: () => undefined }, service);
    return { ok: true, message: `${describeService(service)} answered as it should.` };
  } catch (error) {
    if (!(error instanceof GenerationFailure)) throw error;
    return { ok: false, message: `${describeService(service)}: ${error.message}` };
  }
}
