# UNTESTED: this file has not been run.
# A web node and a worker on PostgreSQL. Set PUBLIC_URL, SECRET_KEY, ADMIN_PASSWORD and POSTGRES_PASSWORD (letters and
# digits) in .env, beside any other setting.
x-node: &node
  build: .
  restart: unless-stopped
  stop_grace_period: 60s
  env_file: .env
  # Uploads. Nodes on different machines need the S3 settings instead.
  volumes: [files:/data]
  depends_on:
    postgres:
      condition: service_healthy

x-settings: &settings
  HOST: 0.0.0.0
  PORT: 3000
  DATA_DIR: /data
  DATABASE_URL: postgres://tributary:${POSTGRES_PASSWORD:?}@postgres/tributary
  PUBLIC_URL: ${PUBLIC_URL:?}
  SECRET_KEY: ${SECRET_KEY:?}
  ADMIN_PASSWORD: ${ADMIN_PASSWORD:?}

services:
  web:
    <<: *node
    environment:
      <<: *settings
      NODE_ROLE: web
      # A proxy on the host arrives from the gateway of Docker's network.
      TRUST_PROXY: ${TRUST_PROXY:-172.16.0.0/12}
    ports: ["127.0.0.1:3000:3000"]

  worker:
    <<: *node
    environment:
      <<: *settings
      NODE_ROLE: worker

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tributary
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tributary]
      interval: 5s

volumes:
  database:
  files:
