# `docker compose up -d`, with the token in .env. docs/hosting.md has the rest.
services:
  konane:
    build:
      context: .
      dockerfile: docs/Dockerfile
    env_file: .env
    environment:
      DATABASE_URL: sqlite:///data/konane.db
    restart: unless-stopped
    volumes:
      - data:/data

# The games and their backups. `docker compose down --volumes` would delete them.
volumes:
  data:
    name: konane
