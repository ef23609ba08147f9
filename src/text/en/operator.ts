export const operator = {
  // For whoever runs the bot
  "database.missing": "There is no database at {path}. Set DATABASE_PATH, or start the bot once to create it.",
  "database.foreign":
    "{path} is not a Steam Power database, and was left untouched. Point DATABASE_PATH at another file, or copy a backup there.",
  "database.newer":
    "{path} was written by a newer Steam Power (schema {version, number}; this one knows {known, number}), and was left untouched. Update the program, or restore a backup.",
  "database.in-use":
    "Another Steam Power bot is using {path}, so yours is probably running already: in another window, or as a service. To start it anew, stop that one first. A second bot needs its own DATABASE_PATH.",
  "setting.invalid": "The setting {name} is not valid. It should be {expected}.",
  "setting.DISCORD_TOKEN": "the token from the Developer Portal’s Bot page, without spaces",
  "setting.DATABASE_PATH": "the path of a file",
  "setting.DISCORD_GUILD_ID": "a server’s id, which is all digits",
  "setting.DISCORD_API_URL": "an http or https address",
  "setting.DISCORD_REQUESTS_PER_SECOND": "a whole number above 0",
  "setting.LOG_LEVEL": "fatal, error, warn, info, debug, trace or silent",
  "setting.PORT": "a number from 0 to 65535",
  "setting.HEALTH_HOST": "an address of this machine",
  "setting.PUBLIC_URL": "an http or https address of up to 200 characters, with no ?, # or password",
  "setting.WEB_PORT": "a number from 0 to 65535",
  "setting.WEB_HOST": "an address of this machine",
  "start.no-token":
    "DISCORD_TOKEN is not set. `steam-power setup` connects to Discord by asking a few questions, and goes on where you left it.\n`steam-power local` plays in a browser and needs no token.",
  "start.bad-token":
    "Discord rejected DISCORD_TOKEN. Run `npx steam-power setup`, which shows where to get a new token, and saves it.",
  "start.unreachable":
    "Could not reach Discord at {host}: {reason}. Check the network, and DISCORD_API_URL if you set it.",
  "start.closed":
    "Discord closed the connection for good, with code {code}. Start the bot again; if that repeats, run `steam-power doctor`.",
  "start.not-in-guild":
    "The bot is not in the server that DISCORD_GUILD_ID names. Clear that setting, or invite it and start again: {invite}",
  "start.port": "Cannot listen on {host}:{port} ({reason}). Set {setting} to a free port.",
  "start.ready": "Steam Power is running. Invite it to more servers with this link: {invite}",
  "start.local": "The local table is open at {url}\nIts games are kept in {path}. Ctrl+C stops it.",
  "doctor.token": "Token:",
  "doctor.commands": "Commands:",
  "doctor.permissions": "Permissions:",
  "doctor.database": "Database:",
  "doctor.fonts": "Fonts:",
  "doctor.board": "Touch board:",
  "doctor.token-ok": "Discord accepts it, for {name}.",
  "doctor.token-failed": "{reason}. Check DISCORD_API_URL if you set it.",
  "doctor.endpoint":
    "The application has an Interactions Endpoint URL, so commands never reach this bot. Clear it in the Developer Portal.",
  "doctor.needs-token": "not checked. Fix the token first.",
  "doctor.commands-ok": "{commands, number} are registered.",
  "doctor.commands-missing": "{commands, number} are not registered. `steam-power start` registers them.",
  "doctor.commands-failed":
    "{reason}. Check that the bot is in the server that DISCORD_GUILD_ID names, or clear that setting.",
  "doctor.permissions-ok":
    "complete in {servers, plural, one {# server} other {# servers}}. A channel’s own settings can still take one away.",
  "doctor.permissions-failed": "{reason}. Try again in a moment.",
  "doctor.no-servers": "the bot is in no server yet. Invite it: {invite}",
  "doctor.lacks": "in {name} it lacks {permissions}",
  "doctor.reinvite": "  Grant them to the bot’s role, or invite it again: {invite}",
  "doctor.database-ok": "{path} is sound and up to date.",
  "doctor.database-old": "{path} is sound. The next start backs it up and updates it.",
  "doctor.database-new": "{path} will be created at the first start.",
  "doctor.database-failed":
    "{reason}. Make the file and its folder writable for this user; if it is damaged, restore a backup.",
  "doctor.fonts-ok": "a map was drawn with them.",
  "doctor.fonts-failed": "{reason}. Install the package again, with its optional dependencies.",
  "doctor.board-ok": "{url} serves the page and its WebSocket.",
  "doctor.board-plain":
    "{url} serves the page and its WebSocket, but unencrypted: others on the network can take over a session. Use https.",
  "doctor.board-no-page":
    "{url} does not serve the page ({reason}). Your proxy or tunnel must pass that address on to {target}, where the bot listens while it runs.",
  "doctor.board-no-socket":
    "{url} serves the page, but not its WebSocket ({reason}). Have the proxy pass on the Upgrade, Connection and Origin headers, and restart the bot if PUBLIC_URL has changed.",
  "doctor.board-failed": "{reason}. Check PUBLIC_URL.",

  // The command line
  "cli.failed": "Failed: {reason}. `steam-power doctor` checks the set-up, and LOG_LEVEL=debug shows more.",
  "cli.cannot-read": "Cannot read it: {reason}.",
  "cli.cannot-write": "Cannot write {path}: {reason}.",
  "cli.exists": "{path} already exists, and was left as it is. Choose another name.",
  "cli.wrote": "Wrote {path}",
  "cli.whole-number": "Give a whole number from {least, number} to {most, number}.",
  "cli.refused": "Move {move} is not allowed. {why}",
  "cli.no-such-move": "--move is too large: the record has {moves, plural, one {# move} other {# moves}}.",
  "cli.over": "ended in round {round, number}",
  "cli.running": "still in round {round, number}",
  "cli.won": "won by {who}",
  "cli.map-sound": "{path}: {map} is ready to play, with {cities, number} cities.",
  "cli.players": "--players takes two to five of {names}, with commas, and at most one automa.",
  "cli.progress": "Played {done, number} of {games, number}",
  "cli.simulated":
    "{games, plural, one {# game} other {# games}}{unfinished, plural, =0 {} other {, # of them unfinished}}: a median of {median} rounds, from {fewest} to {most}. Win rates have their 95% intervals.",
  "cli.player": "  {name}  wins {rate}, mean score {score}",
  "database.folder": "{path} is a folder. Point DATABASE_PATH at the database file in it, or at a copy of a backup.",
  "database.empty":
    "{path} is empty, as after a copy that failed. `steam-power restore FILE` puts a backup in its place. To begin with no games, delete it.",
  "database.damaged":
    "{path} is damaged or cut short, and was left untouched. `steam-power restore FILE` puts a backup in its place.",
  "doctor.channel": "Channel:",
  "doctor.post": "A post with a board:",
  "doctor.panel": "A panel:",
  "doctor.edit": "Swapping a picture:",
  "doctor.emoji": "An emoji:",
  "doctor.thread": "A thread:",
  "doctor.tidy": "Clearing up:",
  "doctor.channel-ok": "the bot can see it.",
  "doctor.post-ok": "it has its picture and buttons, and came only once.",
  "doctor.panel-ok": "Discord took it, with its picture.",
  "doctor.edit-ok": "the new one replaced the old.",
  "doctor.emoji-ok": "uploaded, and shown in words and on a button.",
  "doctor.thread-ok": "opened under the post, and posted in.",
  "doctor.tidy-ok": "nothing is left.",
  "doctor.thread-stays":
    "all is deleted but the empty thread, which needs Manage Threads. Delete it by hand if you like.",
  "doctor.sample": "A test by steam-power doctor",
  "doctor.needs-channel": "not checked. Fix the channel first.",
  "doctor.needs-post": "not checked. Fix the post first.",
  "doctor.no-such-channel":
    "Discord knows no channel with that id. Turn on Developer Mode in its settings, right-click the channel, and choose Copy Channel ID.",
  "doctor.not-text": "that is not a text channel. Choose one in which games will be played.",
  "doctor.forbidden": "Discord refused it. In the channel’s permissions, give the bot {permissions}.",
  "doctor.automod": "the server’s AutoMod blocked it. Exempt the bot’s role in the rule that did.",
  "doctor.unexpected": "Discord accepted it, but {what}. The bot needs an update for that: please report this output.",
  "doctor.trial-failed": "Discord answered: {reason}. Try again in a minute; if it repeats, please report this output.",
  "doctor.no-picture": "did not read the file as a picture",
  "doctor.no-buttons": "dropped its buttons",
  "doctor.no-nonce": "posted a repeat, so a ping could come twice",
  "doctor.no-v2": "did not keep it as Components V2",
  "doctor.not-swapped": "did not replace the old picture",
  "doctor.no-emoji": "took the emoji out",
  "doctor.other-thread-id": "gave the thread another id than its post’s",
  "cli.channel-id": "Give the channel’s id or link, not its name.",
  "start.welcome":
    "Steam Power is not connected to Discord yet. Open this link to try the game, or to connect it:\n\n  {url}\n\nWith no browser on this machine, press Ctrl+C and run `npx steam-power setup`.\nKeep this window open. Games played on that page are kept in {path}.",
  "start.no-dot":
    "The touch board is off, because Discord refuses links to a host with no dot in its name, as in {url}. Set PUBLIC_URL to the address that players open; for this machine alone, write 127.0.0.1.",
  "setting.TUNNEL": "cloudflared or tailscale",
  "setting.BACKUP_DIR": "the path of a folder",
  "setting.CONTACT": "one line of up to 200 characters",
  "setting.PRIVACY_URL": "a public http or https address of up to 200 characters",
  "doctor.tunnel-ok": "{program} is installed. The bot’s log has the tunnel’s address.",
  "doctor.redraw": "A picture added later:",
  "doctor.redraw-ok": "the panel got it by an edit.",
  "doctor.link": "A link button:",
  "doctor.link-ok": "Discord took it.",

  // Tunnels
  "tunnel.starting": "Starting {program}…",
  "tunnel.missing": "The touch board is off until the program {program} is installed. Get it at {url}",
  "tunnel.waiting": "The touch board is off until you allow its tunnel at {url}",
  "tunnel.down": "The tunnel is down, and will be started again. {program} ended with: {reason}",
  "tunnel.up": "The touch board is at {url}",

  // Backups, and messages to the application's owner
  "restore.missing": "There is no file {file}.",
  "restore.choose": "These are the newest backups in {folder}. Run the line of the one that you want:",
  "restore.none": "{folder} has no backups. If you have one elsewhere, give its path.",
  "database.lost":
    "{path} is missing, but {folder} has backups of it. `npx steam-power restore` lists them, and puts one in its place. To begin with no games, move that folder away.",
  "restore.itself": "{file} is the database itself. Name one of its backups.",
  "restore.unusable": "{file} is damaged, or is no Steam Power backup. Nothing was changed; try an older one.",
  "restore.running": "The bot is running. Stop it, and then restore. Nothing was changed.",
  "restore.done":
    "{path} now holds {file}. Start the bot, and games go on from that moment. All sessions and links of the touch board have ended.",
  "restore.kept": "What it replaced is kept as {keptAs}. To go back, restore that file.",
  "restore.erased":
    "Warning: anyone who erased their data after the backup was made is stored again. Ask your players to erase it once more in /settings.",
  "alert.backup":
    "**Today’s backup failed.** Games go on, and it is tried again every hour. Check that {folder} can be written to and has room.\nThe cause: {reason}",
  "alert.disk":
    "**The disk is nearly full:** {free, number} MiB are free in {folder}. Once it is full, no move can be made, so please make room.",
  "alert.board": "**The touch board cannot be reached.** Games go on in chat.\n{trouble}",
  "alert.why": "You get this as the owner of the bot’s application, at most once a day.",
  "cli.map-playable": "{path}: {map} can be played, with {cities, number} cities, but mind the warnings.",
  "cli.deck-sound": "{path}: {cards, plural, one {# card} other {# cards}}.",
  "cli.warning": "warning: {warning}",
} as const;
