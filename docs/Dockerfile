# From the project's root: docker build -f docs/Dockerfile -t konane .
FROM rust:1-bookworm AS build
WORKDIR /build
COPY . .
RUN cargo build --release --locked

# Root certificates and the font are compiled in.
FROM debian:bookworm-slim
RUN useradd --system konane && install -d -o konane /data
COPY --from=build /build/target/release/konane /usr/local/bin/
USER konane
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=1m --start-period=2m CMD ["konane", "status"]
ENTRYPOINT ["konane"]
