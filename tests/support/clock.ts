let offset = 0;

/** The clock of every test server. It runs with real time, and is put right after each test. */
export const clock = {
  now: () => new Date(Date.now() + offset),
  isManual: true,
  advance(milliseconds: number) {
    offset += milliseconds;
  },
  set(instant: string) {
    offset = Date.parse(instant) - Date.now();
  },
  reset() {
    offset = 0;
  },
};
