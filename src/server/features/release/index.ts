// Runs the queue: releases, approvals and their mail.

export { isOverdue, QUEUE_PATH } from './alerts.ts';
export { calendarOf, postCalendarOf } from './calendar.ts';
export { releaseFeature } from './feature.ts';
