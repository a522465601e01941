import type { ReactNode, SyntheticEvent } from 'react';
import { Button } from '../../../ui/buttons/button.tsx';
import { TextField } from '../../../ui/fields/field.tsx';
import styles from '../list.module.css';
import { DATE_BOUNDS } from './filters.ts';

/** Asks for one day, or for the first and the last. */
export function DayRange({ days, onChoose }: { days: string[]; onChoose(date: string): void }): ReactNode {
  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = new Set(new FormData(event.currentTarget).getAll('day').filter(Boolean));
    onChoose([...typed].sort().join('..'));
  }
  return (
    <form className={styles.days} onSubmit={submit}>
      <TextField label="On or from" type="date" name="day" required defaultValue={days[0]} {...DATE_BOUNDS} />
      <TextField label="Until" type="date" name="day" defaultValue={days[1]} {...DATE_BOUNDS} />
      <Button type="submit">Apply dates</Button>
    </form>
  );
}
