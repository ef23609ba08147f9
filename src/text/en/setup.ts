export const setup = {
  // Connecting to Discord. The Developer Portal is in English, so its labels are too.
  "setup.title": "Connect Steam Power to Discord",
  "setup.place": "Step {step, number} of {steps, number}",
  "setup.done": "Done",
  "setup.next": "Continue",
  "setup.back": "Back",
  "setup.skip": "Skip this",
  "setup.choose": "Choose with ↑ and ↓, then press Enter",
  "setup.retry": "Try again",
  "setup.check-again": "Check again",
  "setup.restart": "Go back to the first step",
  "setup.trouble": "That did not work",
  "setup.failed": "It failed with this message: {reason}. Your answers so far are kept.",
  "setup.starting": "Starting the bot…",
  "setup.locked":
    "This page needs the link that the terminal shows. Open that link, and choose Connect to Discord. Your answers so far are kept.",
  "setup.down": "Steam Power has stopped. Start it again with npm start, and you go on from this step.",
  "setup.left": "Your answers so far are kept. Run the same command again to go on.",
  "setup.no-terminal":
    "`steam-power setup` asks questions, so it needs a terminal. With `docker run`, add -it; with `ssh` and a command, add -t.",
  "setup.no-dot":
    "Discord refuses links to a name with no dot in it, such as localhost. Give the address that other people would open.",
  "setup.not-an-address": "That is not an address that can be used. It should be {expected}.",

  // The token
  "setup.portal": "Open the Developer Portal",
  "setup.token.title": "Make your bot",
  "setup.token.why":
    "Discord gives each bot a password, called its token. Getting one is free, and takes about two minutes.",
  "setup.token.create":
    "Sign in with your Discord account, and choose **New Application**. Name it Steam Power, tick the box, and choose **Create**.",
  "setup.token.reset":
    "In the menu on the left, choose **Bot**, and then **Reset Token**. Confirm; Discord may ask for your password.",
  "setup.token.copy": "Choose **Copy**, and paste the token below.",
  "setup.token.secret":
    "It is kept on this computer, and sent only to Discord. Show it to nobody. You can stop at any step and go on later.",
  "setup.token.field": "The token",
  "setup.token.blank": "Nothing was pasted. Choose **Copy** under the token, and paste it here.",
  "setup.token.is-id":
    "That is the **Application ID**. The token is much longer, and is on the **Bot** page, behind **Reset Token**.",
  "setup.token.is-key": "That is the **Public Key**. The token is on the **Bot** page, behind **Reset Token**.",
  "setup.token.is-secret":
    "That is the **Client Secret**, from the OAuth2 page. The token is on the **Bot** page, behind **Reset Token**.",
  "setup.token.is-link": "That is a link. The token is on the **Bot** page, behind **Reset Token**.",
  "setup.token.is-other":
    "That is not a token, which has about 70 letters and digits, with two dots among them. Choose **Copy** under it, and paste again.",
  "setup.token.rejected":
    "Discord does not accept that token. Part of it may be missing, or it has been reset since. Choose **Reset Token** again, and copy the new one.",
  "setup.token.stale":
    "Discord no longer accepts the token that you gave before. Open your application, and get a new one from its **Bot** page.",
  "setup.token.fixed":
    "Discord does not accept DISCORD_TOKEN. It is set in the environment, which wins over any answer here, so change or remove it there and start again.",
  "setup.token.have": "You already have a bot",
  "setup.token.known": "Discord accepts the token for **{name}**.",
  "setup.token.keep": "Keep it",
  "setup.token.other": "Paste another token",

  // The application
  "setup.app.title": "Your bot’s profile",
  "setup.app.filling": "Filling it in…",
  "setup.app.filled": "Filled in: {things}.",
  "setup.app.link": "the install link",
  "setup.app.icon": "an icon",
  "setup.app.description": "a description",
  "setup.app.about":
    "Play the railway game Steam Power in this server. Type /play to begin. An unofficial fan project.",
  "setup.app.not-filled": "Discord would not let the profile be filled in ({reason}). The bot works without that.",
  "setup.app.code-grant":
    "The bot cannot be invited yet. On its **Bot** page, turn off **Requires OAuth2 Code Grant**, and save.",
  "setup.app.endpoint":
    "Commands would go to another program. On the **General Information** page, clear **Interactions Endpoint URL**, and save.",
  "setup.app.public":
    "**Anyone may add this bot to a server of theirs**, and their games then run on your computer. If you would rather they did not, set **Install Link** to None on the **Installation** page, and then turn off **Public Bot** on the **Bot** page.",
  "setup.app.private": "**Only you can add this bot to a server**, as its Public Bot switch is off.",
  "setup.app.intents": "Leave the three Privileged Gateway Intents off: the bot reads nobody’s messages.",
  "setup.app.open": "Open its page in the portal",

  // The server and the channel
  "setup.invite.title": "Invite it to your server",
  "setup.invite.open": "Open the invite",
  "setup.invite.pick": "Pick your server, and choose **Continue**.",
  "setup.invite.authorise": "Leave every box ticked, and choose **Authorize**.",
  "setup.invite.manager": "Only servers in which you have Manage Server are listed.",
  "setup.invite.waiting": "Waiting for the bot to arrive…",
  "setup.server.title": "In which server shall we try it?",
  "setup.channel.title": "Pick a channel to try it in",
  "setup.channel.arrived": "The bot is in **{server}**.",
  "setup.channel.why":
    "It will post a few test messages there, and delete them again. Games can be played in any channel.",
  "setup.channel.none": "That server has no text channel. Make one in Discord, and look again.",
  "setup.channel.again": "Look again",
  "setup.channel.other-server": "Invite it to another server",
  "setup.checks.title": "Trying #{channel}",
  "setup.checks.running": "Checking…",
  "setup.checks.advice":
    "To give a permission in Discord, open **Edit Channel** on #{channel}, then **Permissions**, and add the bot.",
  "setup.checks.reinvite": "Invite it again, with all it needs",
  "setup.checks.other": "Pick another channel",
  "setup.checks.anyway": "Continue anyway",
  "setup.try.title": "Now you try",
  "setup.try.open": "Open #{channel} in Discord",
  "setup.try.command": "Type `/learn` there, and send it. Only you will see the answer.",
  "setup.try.reload": "If Discord does not offer the command, close Discord and open it again.",
  "setup.try.await-command": "Waiting for your command…",
  "setup.try.command-ok": "Your command reached the bot.",
  "setup.try.tap": "Now tap one of the buttons under its answer.",
  "setup.try.await-tap": "Waiting for your tap…",
  "setup.try.tap-ok": "So did your tap. Games can now be played in chat.",

  // The touch board
  "setup.board.title": "Add the touch board?",
  "setup.board.why":
    "It lets players tap cities and drag track in their browser. For that, their phones need a way to reach this computer.",
  "setup.board.traffic": "A tunnel is such a way. The board’s traffic passes through the company that runs it.",
  "setup.board.fixed": "{name} is set in the environment, so that decides.",
  "setup.board.keep": "Keep it as it is",
  "setup.board.tailscale": "A Tailscale tunnel",
  "setup.board.tailscale-details": "Recommended: its address lasts. It needs an account and a program.",
  "setup.board.cloudflared": "A quick Cloudflare tunnel",
  "setup.board.cloudflared-details":
    "A program, but no account. Each restart gives it a new address, which ends sessions and links.",
  "setup.board.own": "An address of my own",
  "setup.board.own-details": "If you have a domain and a web server.",
  "setup.board.none": "Not now",
  "setup.board.none-details": "Every game can be played whole in chat.",
  "setup.board.other": "Choose another way",
  "setup.board.changes":
    "That address changes whenever the bot or the tunnel restarts. Open boards and old links then stop working, and players tap Board in Discord again. Tailscale’s address lasts.",
  "setup.board.allow": "Allow the tunnel in your Tailscale account",
  "setup.board.await-allow": "Waiting for you to allow it…",
  "setup.board.sign-in":
    "Check that Tailscale is running and signed in. On Linux, also run `sudo tailscale set --operator=$USER` once.",
  "setup.board.missing": "The program {program} was not found on this computer.",
  "setup.board.get": "Get {program}",
  "setup.board.install-tailscale":
    "Install it and sign in, then try again. On a Mac, also install its command line tool, from its settings.",
  "setup.board.install-cloudflared": "Install it, then try again. It needs no setting up.",
  "setup.board.new-terminal":
    "If it is still not found, close the terminal and start Steam Power in a new one. You come back to this step.",
  "setup.own.how":
    "Have your web server add HTTPS, and pass that address on to `{target}`, WebSockets included. docs/hosting.md has examples. Leave it blank to choose another way.",
  "setup.own.field": "The address",
  "setup.own.checking": "Opening the board at {url}…",
  "setup.own.anyway": "Keep it, and fix that later",

  // The end
  "setup.operator.title": "Who runs this bot?",
  "setup.operator.why":
    "Discord asks that players can report a problem, and read a privacy policy. What you give here shows in `/help` and `/settings`.",
  "setup.operator.blank":
    "Both may stay blank. Players then get a short account of what is stored, which names nobody. docs/privacy.md has the facts for a policy; its address also belongs on the portal’s General Information page.",
  "setup.operator.CONTACT": "Your Discord name or email (optional)",
  "setup.operator.PRIVACY_URL": "Your privacy policy’s address (optional)",
  "setup.operator.or-blank": "{problem} If you have no privacy policy, leave its address blank.",
  "setup.operator.too-long": "The way to reach you may have up to {most, number} characters.",
  "setup.save.title": "Saving your answers",
  "setup.done.title": "Steam Power is running",
  "setup.done.saved": "Your settings are in `{path}`. Share that file with nobody.",
  "setup.done.play": "In Discord, type `/play`: it teaches the game, and opens a table for your friends.",
  "setup.done.keep-open":
    "The bot answers only while its terminal is open and this computer is awake. If it stops, games wait, and nothing is lost.",
  "setup.done.later":
    "Next time, `npm start` runs it at once, and `npx steam-power setup` changes your answers. docs/hosting.md says how to have it start by itself.",
  "setup.done.log": "Its log follows. Ctrl+C stops it.",
  "setup.done.service": "To run it for good, stop it here, and start its container or service.",
} as const;
