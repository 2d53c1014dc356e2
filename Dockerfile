FROM node:24-slim AS build
WORKDIR /src
COPY . .
RUN npm run build

FROM node:24-slim
WORKDIR /app
COPY --from=build /src/dist/cli cli
COPY --from=build /src/dist/web web
RUN mkdir /data && chown node:node /data
USER node
ENV PARLOUR_DATA=/data
VOLUME /data
EXPOSE 7275
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
  CMD ["node", "--eval", "fetch('http://127.0.0.1:7275/healthz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
# Without --lan the server would accept only connections from inside the container.
ENTRYPOINT ["node", "/app/cli/parlour.js", "serve", "--lan", "--port", "7275"]
