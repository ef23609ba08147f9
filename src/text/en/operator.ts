export const operator = {
  // For whoever runs the bot
  "database.missing": "There is no database at {path}. Set DATABASE_PATH, or start the bot once to create it.",
  "database.foreign":
    "{path} is not a Steam Power database, and was left untouched. Point DATABASE_PATH at another file, or copy a backup there.",
  "database.newer":
    "{path} was written by a newer Steam Power (schema {version, number}; this one knows {known, number}), and was left untouched. Update the program, or restore a backup.",
  "database.in-use": "Another Steam Power bot is using {path}. Stop it first, or give this one its own DATABASE_PATH.",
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
    "DISCORD_TOKEN is not set. To connect to Discord:\n  1. Create an application at https://discord.com/developers/applications\n  2. On its Bot page, choose Reset Token and copy the token.\n  3. Put DISCORD_TOKEN=<the token> in a file called .env here, and start again.\n`steam-power local` plays in a browser and needs no token.",
  "start.bad-token":
    "Discord rejected DISCORD_TOKEN. At https://discord.com/developers/applications open your application’s Bot page, choose Reset Token, and put the new token in .env.",
  "start.unreachable":
    "Could not reach Discord at {host}: {reason}. Check the network, and DISCORD_API_URL if you set it.",
  "start.closed":
    "Discord closed the connection for good, with code {code}. Start the bot again; if that repeats, run `steam-power doctor`.",
  "start.not-in-guild":
    "The bot is not in the server that DISCORD_GUILD_ID names. Clear that setting, or invite it and start again: {invite}",
  "start.port": "Cannot listen on {host}:{port} ({reason}). Set {setting} to a free port.",
  "start.ready": "Steam Power is running. Invite it to a server: {invite}",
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
  "doctor.fonts-ok": "a worker drew a map with them.",
  "doctor.fonts-failed": "{reason}. Install the package again, with its optional dependencies.",
  "doctor.board-ok": "{url} serves the page and its WebSocket.",
  "doctor.board-plain":
    "{url} serves the page and its WebSocket, but unencrypted: others on the network can take over a session. Use https.",
  "doctor.board-no-page":
    "{url} does not serve the page ({reason}). Start the bot, and have your proxy or tunnel pass that address on to {target}.",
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
    "{path} is empty, as after a copy that failed. To restore: move it away with its -wal and -shm files, and copy a backup to that path. To begin with no games, delete it.",
  "database.damaged":
    "{path} is damaged or cut short, and was left untouched. To restore: move it away with its -wal and -shm files, and copy a backup to that path.",
  "doctor.channel": "Channel:",
  "doctor.post": "A post with a board:",
  "doctor.panel": "A panel:",
  "doctor.edit": "Swapping a picture:",
  "doctor.emoji": "An emoji:",
  "doctor.thread": "A thread:",
  "doctor.tidy": "Clearing up:",
  "doctor.channel-ok": "the bot can see it.",
  "doctor.post-ok": "it has its picture and buttons, and a repeat was dropped.",
  "doctor.panel-ok": "Discord took it as Components V2, with its picture.",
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
  "doctor.forbidden":
    "Discord refused it. In the channel’s permissions, give the bot {permissions}; and check that it was added with the link that `start` prints.",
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
} as const;
