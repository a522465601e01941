// Someone else's single-page app, bundled with a React of its own.
import { createElement, StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App({ company }) {
  const [isShown, setShown] = useState(true);
  const [title, setTitle] = useState('');
  const stream = { company_name: company, 'onstream-view': ({ detail }) => setTitle(detail.title ?? 'the list') };
  return createElement(
    StrictMode,
    null,
    createElement(
      'button',
      { type: 'button', onClick: () => setShown(!isShown) },
      `${isShown ? 'Hide' : 'Show'} the blog`,
    ),
    createElement('p', null, `The host has seen: ${title}`),
    isShown && createElement('content-stream', stream),
  );
}

const root = document.getElementById('app');
createRoot(root).render(createElement(App, { company: root.dataset.company }));
