import type { Look } from '../../../../api/contract/generation.ts';
import { newId } from '../../../platform/ids.ts';
import { describeCover, renderCover } from '../../../platform/images/cover.ts';
import { type ProcessedImage, processImage } from '../../../platform/images/process-image.ts';
import { t } from '../../../platform/languages/current.ts';
import { clip } from '../../../platform/text/words.ts';
import type { Company } from '../../companies/index.ts';
import { askForImage } from '../model/ask.ts';
import { imageService } from '../model/services.ts';
import type { Work } from '../tasks/task.ts';
import { withoutPrivateDetails } from './privacy.ts';
import { renderPrompt } from './prompts.ts';

export interface Picture {
  image: ProcessedImage;
  description: string;
}

interface Motif {
  use: 'a cover' | 'a website’s banner';
  title: string;
  subject: string;
  /** Alt text, where the subject was written as such. */
  description?: string;
}

/** From the image model if the run uses one, and otherwise drawn in the brand's colours. */
export async function makePicture(work: Work, { description, ...motif }: Motif, look: Look = {}): Promise<Picture> {
  const { platform, company, run } = work;
  const service = imageService(platform.config.settings);
  if (!service || !run.usesModel) return brandCover(company, look);
  const { colors, style } = lookOf(company, look);
  const prompt = await renderPrompt('image', {
    ...motif,
    style,
    colors: colors.join(', '),
    industry: company.profile.industry_category,
    avoid: company.profile.topics_to_avoid,
    wishes: look.prompt,
  });
  const image = await askForImage(work, service, withoutPrivateDetails(prompt, company));
  return { image, description: description || clip(t('Illustration for “{title}”', { title: motif.title }), 500) };
}

export async function brandCover(company: Company, look: Look = {}): Promise<Picture> {
  const request = { seed: newId(), ...lookOf(company, look) };
  return { image: await processImage(await renderCover(request)), description: describeCover(request) };
}

function lookOf({ profile }: Company, { brand_colors, image_style }: Look): { colors: string[]; style: string } {
  return {
    colors: brand_colors?.length ? brand_colors : (profile.brand_colors ?? []),
    style: (image_style?.length ? image_style : (profile.image_style ?? [])).join(', '),
  };
}
