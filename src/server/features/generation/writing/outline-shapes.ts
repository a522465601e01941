import { msg } from '../../../../api/messages.ts';
import type { ARTICLE_TYPES } from '../../../../api/profile-choices.ts';

/** Each heading, with what its writer should cover. */
export type Sections = [heading: string, brief: string][];

interface Shape {
  /** Each starts with the subject and a colon, which reads well whatever the subject's grammar. */
  titles: string[];
  sections: Sections;
}

export const ARTICLE_SHAPES: Record<(typeof ARTICLE_TYPES)[number], Shape> = {
  'How-to': {
    titles: [
      msg('{subject}: how to get started'),
      msg('{subject}: how to prepare'),
      msg('{subject}: how to avoid the usual mistakes'),
    ],
    sections: [
      [msg('Before you begin'), msg('Say what the reader needs to have or know.')],
      [msg('Step by step'), msg('Give the steps in order, one action each.')],
      [msg('Where it goes wrong'), msg('Name the mistakes that you see most, and the remedy for each.')],
    ],
  },
  Explainer: {
    titles: [
      msg('{subject}: what to expect'),
      msg('{subject}: the basics in plain words'),
      msg('{subject}: why it matters'),
    ],
    sections: [
      [msg('The short answer'), msg('Explain it in three sentences, as you would to a neighbour.')],
      [msg('How it works'), msg('Describe what happens, and how long it takes.')],
      [msg('Who it is for'), msg('Give cases in which it helps, and one in which it does not.')],
    ],
  },
  Comparison: {
    titles: [
      msg('{subject}: the options compared'),
      msg('{subject}: act now or wait?'),
      msg('{subject}: on your own or with help?'),
    ],
    sections: [
      [msg('The choices'), msg('Introduce each fairly.')],
      [msg('Side by side'), msg('Compare cost, time and effort in a table, with figures from the client.')],
      [msg('Which suits you'), msg('Match each choice to a kind of reader.')],
    ],
  },
  Checklist: {
    titles: [
      msg('{subject}: a checklist for beginners'),
      msg('{subject}: what to check every year'),
      msg('{subject}: signs that it is time to act'),
    ],
    sections: [
      [msg('When to use this list'), msg('Describe the moment at which the reader needs it.')],
      [msg('The list'), msg('Give five to ten checks, each with its reason.')],
      [msg('If something is amiss'), msg('Say what can wait and what cannot.')],
    ],
  },
  'Questions and answers': {
    titles: [
      msg('{subject}: your questions answered'),
      msg('{subject}: what first-timers ask'),
      msg('{subject}: questions about time and cost'),
    ],
    sections: [
      [msg('The question we hear most'), msg('Ask the client for it, and answer it in the first sentence.')],
      [msg('More questions'), msg('Answer four or five, in the customers’ own words.')],
      [msg('What few people ask, but should'), msg('Add one thing that an expert would want known.')],
    ],
  },
  'Myths and facts': {
    titles: [
      msg('{subject}: myths and facts'),
      msg('{subject}: advice that is out of date'),
      msg('{subject}: what people get wrong'),
    ],
    sections: [
      [msg('What people believe'), msg('List three to five common beliefs.')],
      [msg('What is true'), msg('Correct each, and name your source.')],
      [msg('What to do instead'), msg('Turn the facts into advice.')],
    ],
  },
  'Buying guide': {
    titles: [
      msg('{subject}: how to choose well'),
      msg('{subject}: what shapes the price'),
      msg('{subject}: what to ask before you commit'),
    ],
    sections: [
      [msg('Know what you need'), msg('Help readers to sort needs from wishes.')],
      [msg('What to look for'), msg('Give the marks of quality, and the warning signs.')],
      [msg('What it costs'), msg('Say what moves the price. Use only figures that the client confirms.')],
    ],
  },
  'Seasonal advice': {
    titles: [
      msg('{subject}: planning the year ahead'),
      msg('{subject}: what changes with the seasons'),
      msg('{subject}: before the holidays'),
    ],
    sections: [
      [msg('Why timing matters'), msg('Tie the subject to the local calendar.')],
      [msg('What to do now'), msg('List the jobs for the coming weeks.')],
      [msg('What can wait'), msg('Say what to plan for later.')],
    ],
  },
  Opinion: {
    titles: [
      msg('{subject}: where we stand'),
      msg('{subject}: what experience has taught us'),
      msg('{subject}: what we would change'),
    ],
    sections: [
      [msg('Our view'), msg('Ask the client for a position, and state it plainly.')],
      [msg('Why we hold it'), msg('Give the reasons, from real experience.')],
      [msg('The other side'), msg('Answer the best objection fairly.')],
    ],
  },
};

export const EVENT_SECTIONS: Sections = [
  [msg('Who it is for'), msg('Describe who will gain most from coming.')],
  [msg('What you will take away'), msg('List three things that guests will learn or get.')],
  [msg('Good to know'), msg('Say who is hosting, how long it lasts and what to bring.')],
];

export const OFFER_SECTIONS: Sections = [
  [msg('What you get'), msg('Say plainly what the offer is, and what it saves.')],
  [msg('Who it is for'), msg('Describe who will gain most from it.')],
  [msg('How to use it'), msg('Say where to show or quote the code.')],
];

export const REPORT_SECTIONS: Sections = [
  [msg('The main points'), msg('Give the three findings that matter most.')],
  [msg('Background'), msg('Explain the question, and why it matters now.')],
  [msg('Findings'), msg('Set out the evidence, with a source for every figure.')],
  [msg('Recommendations'), msg('Say what the reader should do.')],
];

export const PAGE_SECTIONS: Sections = [
  [msg('In short'), msg('Give the main point of this page.')],
  [msg('In practice'), msg('Show it with steps or a real example.')],
];
