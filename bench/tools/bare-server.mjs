// The yardstick: node:http doing nothing but send one file, with the headers given as JSON.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

const [file = '', givenHeaders = '{}'] = process.argv.slice(2);
const body = readFileSync(file);
const headers = { ...JSON.parse(givenHeaders), 'content-length': body.length };

const server = createServer((_request, response) => response.writeHead(200, headers).end(body));
server.listen(0, '127.0.0.1', () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}`);
});
