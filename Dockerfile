# The full image has the compiler that better-sqlite3 may need.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/maps maps
COPY --from=build /app/decks decks
COPY --from=build /app/geodata geodata
RUN install -d -o node -g node /data && ln -s /app/dist/src/cli/main.js /usr/local/bin/steam-power
ENV NODE_ENV=production DATABASE_PATH=/data/steam-power.db PORT=8080
# As the environment names the database, `steam-power setup` saves its answers beside it, on the volume.
# The touch board, if PUBLIC_URL is set. Its usual port is taken by the health check.
ENV WEB_HOST=0.0.0.0 WEB_PORT=8081
USER node
VOLUME /data
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then((it) => process.exit(it.ok ? 0 : 1))"]
ENTRYPOINT ["steam-power"]
CMD ["start"]
