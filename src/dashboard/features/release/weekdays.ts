/** As the API numbers them. */
export const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'].map((short, index) => ({
  number: index + 1,
  short,
}));
