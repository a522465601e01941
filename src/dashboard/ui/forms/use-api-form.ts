import type { BaseSyntheticEvent } from 'react';
import {
  type DefaultValues,
  type FieldError,
  type FieldValues,
  get,
  type Path,
  type UseFormRegisterReturn,
  type UseFormReturn,
  useForm,
} from 'react-hook-form';
import type { FieldProblem } from '../../../api/contract/errors.ts';
import { describeError, ValidationError } from '../../../api/errors.ts';
import { t } from '../../data/language.ts';

export interface ApiForm<Values extends FieldValues> extends UseFormReturn<Values> {
  /** Props for a field of the kit. Name fields as the request's body does, so that a 422 finds them. */
  field(name: Path<Values>): UseFormRegisterReturn & { error?: string };
  errorOf(name: Path<Values>): string | undefined;
  /** An event handler that runs `send` and shows what it throws. What was typed stays. */
  submit(send: (values: Values) => Promise<unknown>): (event?: BaseSyntheticEvent) => Promise<void>;
  /** A failure that belongs to no field. */
  problem?: string;
  busy: boolean;
}

/** A form that the server validates. */
export function useApiForm<Values extends FieldValues>(defaultValues: DefaultValues<Values>): ApiForm<Values> {
  const form = useForm<Values>({ defaultValues });
  const { errors, isSubmitting } = form.formState;
  const errorOf = (name: Path<Values>): string | undefined => (get(errors, name) as FieldError | undefined)?.message;

  function show(error: unknown): void {
    const problems = error instanceof ValidationError ? error.detail : [];
    if (problems.length === 0) form.setError('root', { message: t(describeError(error)) });
    // Last to first, so that the first problem keeps its field and the focus.
    for (const problem of problems.toReversed()) {
      const name = fieldName(problem) as Path<Values>;
      const isOurs = get(form.getValues(), name) !== undefined;
      form.setError(isOurs ? name : 'root', { message: problem.msg }, { shouldFocus: isOurs });
    }
  }

  return {
    ...form,
    errorOf,
    field: (name) => ({ ...form.register(name), error: errorOf(name) }),
    submit: (send) => (event) => {
      form.clearErrors();
      return form.handleSubmit(async (values) => {
        await send(values).catch(show);
      })(event);
    },
    problem: errors.root?.message,
    busy: isSubmitting,
  };
}

/** A problem with one entry of a plain list, such as `services.2`, is shown at the list. */
export function fieldName({ loc }: FieldProblem): string {
  return loc
    .slice(1)
    .join('.')
    .replace(/\.\d+$/, '');
}
