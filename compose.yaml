services:
  steam-power:
    build: .
    env_file: .env
    environment:
      DATABASE_PATH: /data/steam-power.db
      WEB_HOST: 0.0.0.0
      WEB_PORT: 8081
    # For the touch board, set PUBLIC_URL in .env, and open this port to a proxy or tunnel on the host.
    # ports:
    #   - 127.0.0.1:8080:8081
    volumes:
      - data:/data
    init: true
    # Discord resets a token after 1,000 logins in a day. Docker's own back-off stops at a minute, which allows more,
    # so a failed run waits before it exits.
    entrypoint:
      - sh
      - -c
      - 'steam-power start & trap "kill $$!; wait $$!; exit" TERM INT; wait $$! || { sleep 120 & wait $$!; exit 1; }'
    command: []
    restart: unless-stopped

volumes:
  data:
