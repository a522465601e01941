import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import sharp from 'sharp';
import { chatComplaint, imageComplaint, messageComplaint, mistralRefusal, ollamaComplaint } from './model-rules.ts';

const KEY = 'sk-for-tests';
const MODELS = ['test-writer', 'test-painter'];

/**
 * OpenAI's chat and image calls and Anthropic's messages, on a local port. `next(...)` scripts the coming replies:
 * `{status, error, headers}`, `{text, finish, refusal}`, `{answer}`, `{image}`, or `{until: promise}` to keep the caller waiting.
 */
export async function startFakeModels() {
  const requests = [];
  const script = [];
  let serial = 0;

  function answerFor({ properties }, prompt) {
    serial += 1;
    const count = Number(/^Plan (\d+)/.exec(prompt)?.[1] ?? 0);
    const all = {
      greeting: 'Hello.',
      topics: Array.from({ length: count }, (_, at) => ({
        title: `Planned topic ${serial}x${at}`,
        angle: 'A practical look',
        service: 'Gum care',
        type: 'How-to',
      })),
      pages: ['First steps', 'Going further'].map((title) => ({ title, brief: `Cover ${title}` })),
      title: `Written piece ${serial}`,
      description: `The summary of piece ${serial}.`,
      body: `## Where to start\n\nThis is the body of piece ${serial}, with **one** point and [a link](https://invented.example) that a model made up.`,
      passage: `<p>Passage ${serial}.</p>`,
      services: ['gum care', 'Invented service'],
      captions: {
        facebook: 'For Facebook',
        instagram: 'For Instagram',
        linkedin: 'For LinkedIn',
        twitter: 'For X',
        gbp: 'For Google',
      },
      image_description: 'A toothbrush in a glass',
    };
    return Object.fromEntries(Object.keys(properties).map((name) => [name, all[name]]));
  }

  const textOf = (content) => (typeof content === 'string' ? content : content.map(({ text }) => text).join(''));

  const ROUTES = {
    '/v1/chat/completions': {
      complaint: chatComplaint,
      schemaOf: (body) => body.response_format.json_schema.schema,
      reply: (content, { finish = 'stop', refusal = null }) => ({
        choices: [
          {
            index: 0,
            finish_reason: finish,
            message: { role: 'assistant', refusal, content: refusal ? null : content },
          },
        ],
        usage: { prompt_tokens: 100, completion_tokens: 40, total_tokens: 140 },
      }),
    },
    '/v1/messages': {
      complaint: messageComplaint,
      schemaOf: (body) => body.output_config.format.schema,
      reply: (text, { finish = 'end_turn' }) => ({
        type: 'message',
        role: 'assistant',
        content: [{ type: 'text', text, citations: null }],
        container: null,
        stop_reason: finish,
        stop_sequence: null,
        stop_details: null,
        usage: {
          input_tokens: 100,
          output_tokens: 40,
          cache_creation: null,
          cache_creation_input_tokens: null,
          cache_read_input_tokens: null,
          server_tool_use: null,
          service_tier: null,
        },
      }),
    },
    '/v1/images/generations': {
      complaint: imageComplaint,
      async reply(_content, { image }) {
        const picture = sharp({ create: { width: 96, height: 64, channels: 3, background: 'teal' } });
        return { data: [image ?? { b64_json: (await picture.png().toBuffer()).toString('base64') }] };
      },
    },
  };

  ROUTES['/v1/ollama/chat/completions'] = { ...ROUTES['/v1/chat/completions'], complaint: ollamaComplaint };
  ROUTES['/v1/mistral/chat/completions'] = { ...ROUTES['/v1/ollama/chat/completions'], refusal: mistralRefusal };

  const server = createServer(async (request, response) => {
    const send = (status, body, headers = {}) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
    const refuse = (status, error, headers) =>
      send(status, { type: 'error', error: { type: 'invalid_request_error', message: 'Refused.', ...error } }, headers);
    const body = await json(request);
    const route = ROUTES[request.url];
    if (request.headers.authorization !== `Bearer ${KEY}`) return refuse(401, { code: 'invalid_api_key' });
    if (!route || !MODELS.includes(body.model)) return refuse(404, { code: 'model_not_found' });
    if (route.refusal?.(body)) return send(422, route.refusal(body));
    const complaint = route.complaint(body, request.headers);
    if (complaint) return refuse(400, { message: complaint });

    const prompt = body.prompt ?? textOf(body.messages.at(-1).content);
    const seen = { path: request.url, prompt, everything: JSON.stringify(body), isOpen: true };
    requests.push(seen);
    response.on('close', () => Object.assign(seen, { isOpen: false }));
    const turn = script.shift() ?? {};
    await turn.until;
    if (turn.status) return refuse(turn.status, turn.error, turn.headers);
    const answer = route.schemaOf && { ...answerFor(route.schemaOf(body), prompt), ...turn.answer };
    send(200, await route.reply(turn.text ?? JSON.stringify(answer), turn));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/v1`;

  return {
    settings: { AI_BASE_URL: url, AI_API_KEY: KEY, AI_MODEL: 'test-writer', AI_IMAGE_MODEL: 'test-painter' },
    requests,
    next: (...turns) => script.push(...turns),
    /** Keeps the next request waiting until the returned function is called. */
    hold() {
      let release = () => {};
      script.push({ until: new Promise((resolve) => (release = resolve)) });
      return release;
    },
    reset() {
      requests.length = 0;
      script.length = 0;
    },
    close: () => server.close().closeAllConnections(),
  };
}
