export const settings = {
  // Settings
  "settings.person":
    "**Your settings**\nTime zone: {zone}\nQuiet hours: {quiet}\nReminders: {reminders}\nPings: {pings}\nLanguage: {language}\nIn shared links: {shown}\n-# For values that the menus lack, use the options of `/settings`. A clock that is running keeps its deadline.",
  "settings.reminders": "first wait {time}, then less and less often",
  "settings.choose-zone": "Time zone…",
  "settings.choose-quiet": "Quiet hours…",
  "settings.choose-reminders": "First reminder after…",
  "settings.choose-language": "Language…",
  "settings.data": "This is all that is stored about you, on every server.",
  "settings.ask-erase":
    "Erase your data, on every server? You resign your running games and lose your settings and ratings. Other people keep their games, without your name. This cannot be undone.",
  "settings.erased": "Your data has been erased.",
  "settings.server":
    "**This server**\nUsual map: {map}\nUsual clock: {clock}\nRated by default: {rated}\nOld posts keep their board: {boards}\nLanguage of posts: {language}\nGames start in: {channels}\nOpen games: {person, number} for each person, {server, number} in all\nTournament organisers: {organisers}",
  "settings.server-how": "Change these with the options of `/server`.",
  "settings.anywhere": "any channel",
  "settings.managers": "those with Manage Server",
  "pings.channel": "In the channel",
  "pings.dm": "Also by direct message",
  "reset.channels": "Let games start in any channel",
  "reset.organiser-role": "Have no organiser role",
  "settings.sessions-ended":
    "{sessions, plural, =0 {No browser was signed in} one {One session has ended} other {# sessions have ended}}, and your links to the touch board no longer work. Your panel has a new one.",
  "settings.challenge-channel": "The challenge’s ranking is posted: {where}",
  "settings.nowhere": "nowhere",
  "reset.challenge-channel": "Do not post the challenge’s ranking",
  "settings.list-channel": "The open tables are listed: {where}",
  "settings.ping-role":
    "When players are wanted, {who} is pinged, at most once in {time}. The role must be open to mentions by anyone.",
  "settings.no-ping-role": "No role is pinged when players are wanted.",
  "reset.list-channel": "Keep no list of open tables",
  "reset.ping-role": "Ping no role",

  // Who runs the bot, and what it could not send
  "operator.contact": "To report a problem with this bot: {contact}",
  "operator.policy": "Privacy",
  "operator.policy-about": "What this bot stores about you:",
  "operator.stored":
    "The bot stores your Discord id, name, settings and games, and reads no messages. `/settings` exports or erases them.",
  "reply.simplified": "Discord refused this message, so here it is without any picture or link.",
  "reply.words-only":
    "Discord refused this message, so here are its words alone. Every action also has a command, such as `/track`, `/factory` and `/fulfil`.",
} as const;
