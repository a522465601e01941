import type { ReactNode } from 'react';
import { useApi } from '../../data/use-api.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Review } from '../intake/review.tsx';
import type { SectionProps } from './sections.tsx';

export function Profile({ settings: { company_name } }: SectionProps): ReactNode {
  const form = useApi('GET onboarding_form/{company_name}', { params: { company_name } });
  return <Loaded query={form}>{(answers) => <Review answers={answers} />}</Loaded>;
}
