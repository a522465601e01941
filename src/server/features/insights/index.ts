// Views, leads and results.

export { writeCommentary } from './commentary.ts';
export { commentaryChanged } from './events.ts';
export { insightsFeature } from './feature.ts';
export { followUp } from './follow-up.ts';
export { viewsOfItems } from './item-views.ts';
export { findLeads } from './leads.ts';
export { itemsThatBroughtLeads, totalsOf } from './results.ts';
export { commentaries, type DailyViews, dailyPresses, dailyViews, leadNotes } from './tables.ts';
export { addPresses, addViews, THE_LIST } from './views.ts';
