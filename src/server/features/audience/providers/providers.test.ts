import { afterAll, expect, test } from 'vitest';
import { startTestServer } from '../../../../../tests/support/server.ts';
import { startIdentityServers } from '../../../../../tests/support/services/identity-server.ts';
import { nextMail } from '../../../../../tests/support/services/mail.ts';
import { newTenant, ownerOf } from '../../../../../tests/support/tenants/callers.ts';
import { newAddress, newVisitor, tokenIn, visitorWith } from '../../../../../tests/support/tenants/visitors.ts';
import { newId } from '../../../platform/ids.ts';
import { sha256 } from '../../../platform/security/hashes.ts';

const identity = await startIdentityServers();
const server = await startTestServer(identity.settings);
afterAll(() => Promise.all([server.close(), identity.close()]));

const tenant = await newTenant({ server, profile: { client_website_url: 'https://mill.example/' } });
const nobody = visitorWith(tenant);
const PAGE = 'https://mill.example/blog?utm=a%20b&stream_item=rye';
const code_verifier = 'a secret of this browser';
const start = { redirect_url: PAGE, code_challenge: sha256(code_verifier) };
const someone = (fields) => ({ sub: newId(), email: newAddress(), email_verified: true, name: 'Pat Doe', ...fields });
const accountOf = (tokens) => visitorWith(tenant, tokens).call('GET stream_plugin/me');

/** Does what a browser would, and resolves to the address where it ends up. */
async function travel(provider, person, form = {}) {
  identity.person = person;
  const { authorization_url } = await nobody.call(`GET stream_plugin/${provider}_login`, { params: start });
  const callback = new URL((await fetch(authorization_url, { redirect: 'manual' })).headers.get('location'));
  const posts = authorization_url.includes('response_mode=form_post');
  const body = new URLSearchParams({ ...Object.fromEntries(callback.searchParams), ...form });
  const answer = await (posts
    ? fetch(callback.origin + callback.pathname, { method: 'POST', body, redirect: 'manual' })
    : fetch(callback, { redirect: 'manual' }));
  return answer.headers.get('location');
}

function exchange(address, verifier = code_verifier, { browser = nobody, link } = {}) {
  const code = new URL(address).searchParams.get('stream_code');
  return browser.send('POST stream_plugin/get_access_token', { body: { code, code_verifier: verifier, link } });
}

const signIn = async (...attempt) => (await exchange(await travel(...attempt))).body;

async function prove(email, browser) {
  await browser.call('POST stream_plugin/magic-link', { body: { email } });
  const magic_token = tokenIn(await nextMail(email), 'magic');
  return browser.call('GET stream_plugin/magic-login/{magic_token}', { params: { magic_token } });
}

test('Google returns to the page with a code that works once, and only with the verifier', async () => {
  const person = someone();
  const address = await travel('google', person);
  expect(address.replace(/&stream_code=[\w-]+$/, '')).toBe(PAGE);

  expect(await accountOf((await exchange(address)).body)).toMatchObject({ email: person.email, verified: true });
  expect((await exchange(address)).status).toBe(401);
  expect((await exchange(await travel('google', person), 'another browser')).status).toBe(401);
  expect((await accountOf(await signIn('google', { ...person, email: newAddress() }))).email).toBe(person.email);
});

test('Apple posts its answer, with the name beside it, and gets a signed client secret', async () => {
  const user = JSON.stringify({ name: { firstName: 'Zoë', lastName: 'Ng' } });
  const tokens = await signIn('apple', someone({ email_verified: 'true', name: undefined }), { user });

  expect(await accountOf(tokens)).toMatchObject({ name: 'Zoë Ng', verified: true });
  expect(await identity.appleSecret()).toMatchObject({
    protectedHeader: { alg: 'ES256', kid: 'KEY' },
    payload: { iss: 'TEAM', sub: 'example.stream' },
  });
});

test('Apple’s answer is also taken from the address, and only once', async () => {
  identity.person = someone();
  const { authorization_url } = await nobody.call('GET stream_plugin/apple_login', { params: start });
  const callback = (await fetch(authorization_url, { redirect: 'manual' })).headers.get('location');
  const params = Object.fromEntries(new URL(callback).searchParams);
  const finishSignIn = () => nobody.send('GET stream_plugin/apple_auth', { params });

  const { status, headers } = await finishSignIn();
  expect(status).toBe(303);
  expect((await accountOf((await exchange(headers.get('location'))).body)).email).toBe(identity.person.email);
  expect((await finishSignIn()).status).toBe(410);
});

test('only a verified address links to an account that exists', async () => {
  const first = await newVisitor(tenant);
  const { email } = first;

  for (const provider of ['facebook', 'google']) {
    const tokens = await signIn(provider, someone({ email, email_verified: false, name: 'Sam Stranger' }));
    expect(await accountOf(tokens)).toMatchObject({ name: 'Sam Stranger', verified: false, providers: [provider] });
  }
  expect(await accountOf(await signIn('google', someone({ email })))).toMatchObject({ email, name: 'Pat Doe' });
  expect((await first.send('GET stream_plugin/me')).status).toBe(401);
});

test('Facebook signs a new address in unverified, until the address’s owner turns up', async () => {
  const person = someone();
  await signIn('facebook', person);
  expect(await accountOf(await signIn('facebook', person))).toMatchObject({ email: person.email, verified: false });

  const owner = await prove(person.email, nobody);

  expect([owner.providers_removed, (await accountOf(owner)).providers]).toEqual([['facebook'], []]);
  expect(await accountOf(await signIn('facebook', person))).toMatchObject({ verified: false });
  expect(await signIn('facebook', someone({ email: undefined }))).toMatchObject({ code: 'no_email' });
});

test('Facebook is linked to a known address once that browser proves it', async () => {
  const person = someone();
  await signIn('google', { ...person, name: 'Olive Owner' });

  await prove(person.email, visitorWith(tenant, await signIn('facebook', person)));

  expect(await accountOf(await signIn('facebook', person))).toMatchObject({ name: 'Olive Owner', verified: true });
});

test('someone who is signed in links Facebook, whatever address it has for them', async () => {
  const [person, onFacebook] = [someone(), someone({ email: undefined })];
  const browser = visitorWith(tenant, await signIn('google', person));
  const link = async (from) =>
    exchange(await travel('facebook', onFacebook), code_verifier, { browser: from, link: true });

  expect([(await link(nobody)).status, (await link(browser)).status]).toEqual([401, 200]);
  expect(await accountOf(await signIn('facebook', onFacebook))).toMatchObject({ email: person.email, verified: true });
});

test('a refusal, or an ID token that fails a check, returns without a code', async () => {
  expect(await travel('apple', someone(), { error: 'user_cancelled_authorize' })).toBe(
    `${PAGE}&stream_error=cancelled`,
  );
  for (const flaw of [{ nonce: 'other' }, { aud: 'other' }, { iss: 'https://other.example' }, { exp: 1 }]) {
    expect(await travel('google', someone(flaw))).toBe(`${PAGE}&stream_error=failed`);
  }
});

test.each([
  'https://mill.example.other.example/',
  'http://mill.example/',
  'https://mill.example:8443/',
  '//mill.example',
])('%s is no return address', async (redirect_url) => {
  const params = { ...start, redirect_url };
  expect((await nobody.send('GET stream_plugin/google_login', { params })).status).toBe(422);
  expect((await nobody.call('GET stream_plugin/sign-in-options', { params })).providers).toEqual([]);
});

test('providers are offered only when set up, and the owner sees which are', async () => {
  const options = (visitor) => visitor.call('GET stream_plugin/sign-in-options');
  expect((await options(nobody)).providers).toEqual(['google', 'facebook', 'apple']);
  expect((await options(visitorWith(await newTenant()))).providers).toEqual([]);

  const { parts } = await (await ownerOf(server)).call('GET system/');
  expect(parts.find(({ key }) => key === 'apple-sign-in').summary).toContain('/api/v1/stream_plugin/apple_auth');
});
