// @vitest-environment node
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createClient } from './client.ts';
import { ApiError, ValidationError } from './errors.ts';

const COMPANIES = 'GET articles/companies_and_industries';
const UPLOAD = 'PATCH articles/{article_id}/upload-image';

/** A client whose token is `old` until it refreshes, against a server that answers with `answer(request)`. */
async function setUp(answer, refresh = async () => 'new') {
  const requests = [];
  const server = createServer(async (request, response) => {
    const seen = { url: request.url, token: request.headers.authorization, body: await text(request) };
    requests.push(seen);
    const [status, body] = answer(seen);
    response.writeHead(status, { 'x-served-by': 'test' }).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);

  let token = 'old';
  const session = {
    token: () => token,
    refresh: vi.fn(async () => {
      token = await refresh();
    }),
    expire: vi.fn(),
  };
  const api = createClient({ origin: `http://127.0.0.1:${server.address().port}`, credentials: 'include', session });
  return { api, session, requests, close };
}

const onlyNewToken = ({ token }) => (token === 'Bearer new' ? [200, { ok: true }] : [401, {}]);

test('parameters are encoded, lists repeat, and what is omitted is left out', async () => {
  const { api, requests } = await setUp(() => [200, {}]);
  await api('GET settings/{company_name}', { params: { company_name: 'A/B & Søn?' } });
  await api('GET articles/', { params: { company_name: 'A', services: ['x', 'y z'], keyword: undefined } });
  expect(requests.map(({ url, token }) => [url, token])).toEqual([
    ['/api/v1/settings/A%2FB%20%26%20S%C3%B8n%3F', 'Bearer old'],
    ['/api/v1/articles/?company_name=A&services=x&services=y+z', 'Bearer old'],
  ]);
});

test.each([
  ['GET articles/', { params: {} }, "The parameter 'company_name' must be defined."],
  ['GET settings/{company_name}', {}, "The parameter 'company_name' must be defined."],
  ['GET articles/', { params: { company_name: 'A', keyword: null } }, "The parameter 'keyword' cannot be null."],
  [UPLOAD, { params: { article_id: '1' }, form: { image_file: null } }, "The parameter 'image_file' cannot be null."],
])('%s with %j is refused before it is sent', async (key, input, message) => {
  const { api, requests } = await setUp(() => [200, {}]);
  await expect(api(key, input)).rejects.toThrow(message);
  expect(requests).toEqual([]);
});

test('a 422 carries the server’s details', async () => {
  const detail = [{ loc: ['body', 'title'], msg: 'This field is required.', type: 'too_small' }];
  const { api } = await setUp(() => [422, { detail }]);
  const error = await api(COMPANIES).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ValidationError);
  expect(error).toMatchObject({ message: 'Validation Error', detail });
});

test.each([
  [500, { detail: 'Broken' }],
  [202, {}],
  [502, '<h1>Bad gateway</h1>'],
])('status %i is unexpected, and keeps its body and headers', async (status, body) => {
  const { api, requests } = await setUp(() => [status, body]);
  const message = 'An unexpected server error occurred.';
  await expect(api(COMPANIES)).rejects.toMatchObject({ message, status, body, headers: { 'x-served-by': 'test' } });
  expect(requests).toHaveLength(1);
});

test('a network error is thrown as it is', async () => {
  const { api, close } = await setUp(() => [200, {}]);
  close();
  await expect(api(COMPANIES)).rejects.toBeInstanceOf(TypeError);
});

test('any number of 401s cause one refresh, and JSON and multipart bodies are sent again', async () => {
  const { api, session, requests } = await setUp(onlyNewToken);
  const replies = await Promise.all([
    api('POST articles/create', { body: { company_name: 'A', title: 'In JSON' } }),
    api(UPLOAD, { params: { article_id: '1' }, form: { image_file: new File(['In a file'], 'a.png') } }),
    api(COMPANIES),
  ]);
  expect(replies).toEqual([{ ok: true }, { ok: true }, { ok: true }]);
  expect(session.refresh).toHaveBeenCalledOnce();
  const repeated = requests.filter(({ token }) => token === 'Bearer new').map(({ body }) => body);
  expect(repeated).toContainEqual(expect.stringContaining('In JSON'));
  expect(repeated).toContainEqual(expect.stringMatching(/name="image_file".*In a file/s));
});

test('a second 401 ends the sign-in, once', async () => {
  const { api, session } = await setUp(() => [401, {}]);
  await Promise.all([api(COMPANIES), api(COMPANIES)].map((call) => expect(call).rejects.toBeInstanceOf(ApiError)));
  expect(session.expire.mock.calls).toEqual([['Session expired']]);
});

const failure = (status, detail) => new ApiError(new Response(null, { status }), { detail });

test('a refused refresh ends the sign-in with its own words', async () => {
  const { api, session } = await setUp(onlyNewToken, () => Promise.reject(failure(401, 'The account is gone.')));
  await expect(api(COMPANIES)).rejects.toMatchObject({ status: 401 });
  expect(session.expire.mock.calls).toEqual([['The account is gone.']]);
});

test('a refresh that fails otherwise is tried again, and never ends the sign-in', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const failures = [503, 502, 500, 429, 404, 403, 503].map((status) => failure(status, `Status ${status}`));
  failures.push(new TypeError('Failed to fetch'));
  const { api, session } = await setUp(onlyNewToken, async () => {
    if (failures.length === 0) return 'new';
    setImmediate(() => vi.advanceTimersByTime(8000));
    throw failures.shift();
  });

  await expect(api(COMPANIES)).rejects.toMatchObject({ body: { detail: 'Status 403' } });
  expect(await api(COMPANIES)).toEqual({ ok: true });
  expect(session.expire).not.toHaveBeenCalled();
});

test('a failed login is never refreshed', async () => {
  const { api, session } = await setUp(onlyNewToken);
  const login = api('POST authentication/login', { body: { email: 'a', password: 'b' } });
  await expect(login).rejects.toMatchObject({ status: 401 });
  expect(session.refresh).not.toHaveBeenCalled();
});
