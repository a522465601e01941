import type { GuidePage } from '../../../../api/contract/item.ts';
import { escapeHtml } from '../../../../api/html.ts';
import { msg } from '../../../../api/messages.ts';
import { invalidField } from '../../../http/errors.ts';
import { newId } from '../../../platform/ids.ts';
import { inLanguage, t } from '../../../platform/languages/current.ts';

/** A page's title, what its writer should cover, and its sub-pages. */
type Outline = [title: string, brief: string, subPages?: Outline[]];

export const GUIDE_TEMPLATES: { template: string; name: string; summary: string; outline: Outline[] }[] = [
  {
    template: 'complete_guide',
    name: 'Complete guide',
    summary: 'Takes a newcomer from “what is it?” to a first step.',
    outline: [
      [
        msg('The basics'),
        msg('Explain the subject in the words a customer would use.'),
        [
          [
            msg('Who it is for'),
            msg('Describe two or three situations in which people need it, and one in which they do not.'),
          ],
          [msg('Words you will hear'), msg('Define the five terms that confuse newcomers most.')],
        ],
      ],
      [msg('How it works'), msg('Walk through what happens from start to finish, and how long each part takes.')],
      [msg('What it costs'), msg('Give honest price ranges, and say what moves a price up or down.')],
      [msg('Common mistakes'), msg('List what goes wrong most often, and how to avoid each.')],
      [msg('Your next step'), msg('Offer one clear thing to do now, and say how to get in touch.')],
    ],
  },
  {
    template: 'buyers_guide',
    name: 'Buyer’s guide',
    summary: 'Helps a reader compare options and choose with confidence.',
    outline: [
      [msg('Know what you need'), msg('Ask the questions that narrow the choice: purpose, budget and timing.')],
      [
        msg('Your options'),
        msg('Compare the main options in a table: price, lifespan and effort.'),
        [
          [msg('The budget choice'), msg('Say what it does well, what it gives up and whom it suits.')],
          [msg('The all-rounder'), msg('Say why most people end up here.')],
          [msg('The premium choice'), msg('Say when the extra money is well spent.')],
        ],
      ],
      [
        msg('Choosing a provider'),
        msg('Explain what sets a good provider apart.'),
        [
          [msg('Questions to ask'), msg('List the questions, each with what a good answer sounds like.')],
          [msg('Warning signs'), msg('List the promises and contract terms that should give a buyer pause.')],
        ],
      ],
      [msg('Checklist before you buy'), msg('Sum up the guide as a list to tick off.')],
    ],
  },
  {
    template: 'step_by_step',
    name: 'Step by step',
    summary: 'Leads a reader through one task, from preparation to upkeep.',
    outline: [
      [
        msg('Before you start'),
        msg('State the result, the time it takes and the skill it needs.'),
        [
          [msg('What you will need'), msg('List the tools, materials and documents.')],
          [msg('Staying safe'), msg('Name the risks, and the precaution for each.')],
        ],
      ],
      [
        msg('The steps'),
        msg('Give the whole task in three sentences.'),
        [
          [msg('Prepare'), msg('Number the actions, one to a line.')],
          [msg('Do the work'), msg('Number the actions, with a picture wherever words fall short.')],
          [msg('Check the result'), msg('Describe what a job well done looks like.')],
        ],
      ],
      [msg('If something goes wrong'), msg('Pair each symptom with its likely cause and remedy.')],
      [msg('When to call a professional'), msg('Say where doing it yourself should stop.')],
    ],
  },
  {
    template: 'new_customer',
    name: 'New customer handbook',
    summary: 'Tells someone who has just signed up what to expect.',
    outline: [
      [msg('Welcome'), msg('Introduce the business, and the people the customer will meet.')],
      [
        msg('Your first appointment'),
        msg('Set expectations: where, how long and with whom.'),
        [
          [msg('How to prepare'), msg('List what to bring, fill in or decide beforehand.')],
          [msg('On the day'), msg('Describe the appointment in the order it happens.')],
          [msg('Afterwards'), msg('Say what follows, and when the customer will hear from you.')],
        ],
      ],
      [msg('Payments and policies'), msg('Cover ways to pay, cancellations and guarantees.')],
      [msg('Questions people ask'), msg('Answer the questions that the front desk hears every week.')],
      [msg('How to reach us'), msg('Give opening hours, contact details and what to do in an emergency.')],
    ],
  },
  {
    template: 'year_round',
    name: 'Year-round planner',
    summary: 'Spreads care and upkeep over the four seasons.',
    outline: [
      [msg('Why a routine pays off'), msg('Compare the cost of regular care with the cost of neglect.')],
      [
        msg('Season by season'),
        msg('Show the year at a glance in a table.'),
        [
          [msg('Spring'), msg('List what to inspect, clean or renew.')],
          [msg('Summer'), msg('List what heat and holidays call for.')],
          [msg('Autumn'), msg('List what to finish before the cold.')],
          [msg('Winter'), msg('List what to watch, and what to plan for next year.')],
        ],
      ],
      [msg('Signs that cannot wait'), msg('Name the symptoms that need attention in any season.')],
      [msg('Keeping records'), msg('Suggest what to note after each job, and where.')],
    ],
  },
];

/** New pages from a template. Each brief is in square brackets, the usual sign of text still to be written. */
export function templatePages(language: string, name = 'complete_guide'): GuidePage[] {
  const found = GUIDE_TEMPLATES.find(({ template }) => template === name);
  if (!found) {
    throw invalidField('template', `Choose one of: ${GUIDE_TEMPLATES.map(({ template }) => template).join(', ')}.`);
  }
  const text = ([title, brief]: Outline) =>
    inLanguage(language, () => ({ title: t(title), content: `<p>[${escapeHtml(t(brief))}]</p>` }));
  return found.outline.map((page) => ({
    page_id: newId(),
    ...text(page),
    sub_pages: (page[2] ?? []).map((subPage) => ({ sub_page_id: newId(), ...text(subPage) })),
  }));
}
