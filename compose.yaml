services:
  steam-power:
    build: .
    env_file: .env
    environment:
      DATABASE_PATH: /data/steam-power.db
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
