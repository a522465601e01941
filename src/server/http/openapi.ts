import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import type { Route } from '../../api/contract/route.ts';
import { API_BASE } from './api-routes.ts';

/** Must be registered before the routes that it describes. */
export async function registerOpenApi(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Tributary', version: '1' },
      servers: [{ url: API_BASE }],
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    },
    transform(document) {
      const route = document.route.config?.contract;
      const schema = route ? { ...document.schema, ...beyondValidation(route) } : { hide: true };
      return jsonSchemaTransform({ ...document, schema });
    },
    transformObject: jsonSchemaTransformObject,
  });
  app.get(`${API_BASE}/openapi.json`, async () => app.swagger());
}

function beyondValidation({ access, upload }: Route): FastifySchema {
  return {
    description: `Access: ${access}.`,
    security: access === 'public' ? [] : [{ bearer: [] }],
    ...(upload && { consumes: ['multipart/form-data'], body: z.object({ [upload]: z.file() }) }),
  };
}
