import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { MAX_QUESTIONS, QUESTION_KINDS } from '../../../../api/forms.ts';
import { t, translated } from '../../../data/language.ts';
import { Button, IconButton } from '../../../ui/buttons/button.tsx';
import { Select, TextArea, TextField } from '../../../ui/fields/field.tsx';
import { Checkbox } from '../../../ui/fields/toggle.tsx';
import type { ApiForm } from '../../../ui/forms/use-api-form.ts';
import { Row } from '../../../ui/layout/layout.tsx';
import type { FormValues } from './form-values.ts';
import styles from './forms.module.css';

const KINDS = Object.entries(QUESTION_KINDS).map(([value, label]) => ({ value, label }));

export function QuestionList({ form }: { form: ApiForm<FormValues> }): ReactNode {
  const { fields, append, remove, move } = useFieldArray({ control: form.control, name: 'questions', keyName: 'key' });
  return (
    <>
      {fields.map(({ key }, index) => (
        <fieldset key={key} className={styles.entry} aria-label={t('Question {number}', { number: index + 1 })}>
          <div className={styles.pair}>
            <TextField label={t('Question')} {...form.field(`questions.${index}.label`)} />
            <Select label={t('Answer')} options={translated(KINDS)} {...form.field(`questions.${index}.kind`)} />
          </div>
          {form.watch(`questions.${index}.kind`) === 'choice' && (
            <TextArea
              label={t('Choices')}
              hint={t('One on each line.')}
              rows={3}
              {...form.field(`questions.${index}.choices`)}
            />
          )}
          <div className={styles.tools}>
            <Checkbox label={t('Required')} {...form.field(`questions.${index}.required`)} />
            <IconButton
              icon={ArrowUp}
              label={t('Move up')}
              disabled={index === 0}
              onClick={() => move(index, index - 1)}
            />
            <IconButton
              icon={ArrowDown}
              label={t('Move down')}
              disabled={index === fields.length - 1}
              onClick={() => move(index, index + 1)}
            />
            <IconButton icon={Trash2} label={t('Remove question')} onClick={() => remove(index)} />
          </div>
        </fieldset>
      ))}
      <Row>
        <Button
          icon={Plus}
          disabled={fields.length >= MAX_QUESTIONS}
          onClick={() => append({ label: '', kind: 'text', required: false, choices: '' })}
        >
          {t('Add a question')}
        </Button>
      </Row>
    </>
  );
}
