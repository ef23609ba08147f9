services:
  steam-power:
    build: .
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_PATH: /data/steam-power.db
      WEB_HOST: 0.0.0.0
      WEB_PORT: 8081
    # For a proxy or tunnel that runs on the host, open the touch board's port to it.
    # ports:
    #   - 127.0.0.1:8080:8081
    volumes:
      - data:/data
    init: true
    # Discord resets a token after 1,000 logins in a day. Docker's own back-off stops at a minute, which allows more,
    # so a failed `start` waits before it exits. Any other command runs as it is.
    entrypoint:
      - sh
      - -c
      - |
        [ "$$*" = start ] || exec steam-power "$$@"
        steam-power start &
        trap 'kill $$!; wait $$!; exit' TERM INT
        wait $$! || { sleep 120 & wait $$!; exit 1; }
      - sh
    command: [start]
    restart: unless-stopped

  # HTTPS for the touch board, at the PUBLIC_URL in .env: docker compose --profile caddy up -d
  caddy:
    image: caddy:2
    profiles: [caddy]
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-}
      BOARD: steam-power:8081
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  data:
  certificates:
