import type { ReactNode, Ref } from 'react';

interface FilePickerProps {
  ref: Ref<HTMLInputElement>;
  accept: string;
  multiple?: boolean;
  onPick: (first: File, ...others: File[]) => void;
}

/** Unseen: a button opens it by clicking its `ref`. */
export function FilePicker({ onPick, ...input }: FilePickerProps): ReactNode {
  return (
    <input
      {...input}
      type="file"
      hidden
      onChange={({ target }) => {
        const [first, ...others] = target.files ?? [];
        if (first) onPick(first, ...others);
        // Lets the same file be chosen again.
        target.value = '';
      }}
    />
  );
}
