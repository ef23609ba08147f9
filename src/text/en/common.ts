export const common = {
  // Words used everywhere
  "language.name": "English",
  "seat.red": "Red",
  "seat.blue": "Blue",
  "seat.green": "Green",
  "seat.yellow": "Yellow",
  "seat.pink": "Pink",
  "colour.black": "black",
  "colour.grey": "grey",
  "colour.white": "white",
  "colour.orange": "orange",
  "colour.purple": "purple",
  "bonus.track": "bonus track",
  "bonus.factory": "bonus factory",
  "bonus.draw": "bonus draw",
  money: "${money, number}",
  gain: "+${money, number}",
  price: "{money, plural, =0 {free} other {$#}}",
  points: "{points, plural, one {# pt} other {# pts}}",
  "contract.name": "#{id} {goods}",
  round: "Round {round, number}",
  yes: "yes",
  no: "no",
  place: "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
  figure: "{figure, number, ::.#}",
  "language.auto": "Same as Discord",
  loss: "−${money, number}",

  // Replies that are about no game
  page: "Page {page, number} of {pages, number}",
  "menu.more": "More… (page {page, number} of {pages, number})",
  due: "due {when}",
  "reply.server-only": "Steam Power is played in a server’s channels.",
  "reply.slow-down": "That is more than I can keep up with. Nothing was done; try again in a moment.",
  "reply.unknown": "I do not know that control or command. `/turn` opens your current panel.",
  "reply.disk":
    "That could not be saved, because the bot’s disk is full or read-only. Nothing changed. Tell whoever runs the bot, with the reference `{reference}`, and try again later.",
  "reply.fault":
    "Something went wrong on my side. `/turn` shows where the game stands. If it happens again, give whoever runs the bot the reference `{reference}`.",
  "reply.no-files": "Discord did not accept the files for this message.",
  "reply.dismissed": "Nothing changed.",
  "game.none-here":
    "There is no game in this channel. `/play` starts one. `/games` lists yours, and `/history` the finished ones.",
  "option.range": "{name} must be between {least, number} and {most, number}.",
  "option.missing": "Fill in {name}.",
  "option.bot": "That is a bot. Choose a person.",

  // Permissions, as Discord's settings name them
  "permission.ViewChannel": "View Channel",
  "permission.SendMessages": "Send Messages",
  "permission.EmbedLinks": "Embed Links",
  "permission.AttachFiles": "Attach Files",
  "permission.ReadMessageHistory": "Read Message History",
  "permission.CreatePublicThreads": "Create Public Threads",
  "permission.SendMessagesInThreads": "Send Messages in Threads",
  "permission.missing": "I need {permissions} in this channel. Ask a moderator to grant that, and try again.",
  "permission.no-pictures": "I cannot show pictures or files here without {permissions}.",
  "permission.blocked":
    "⚠️ I cannot post here without {permissions}. Nothing is lost: the posts follow once a moderator grants that.",
  "permission.still-blocked":
    "⚠️ Discord is refusing my posts here. Ask a moderator to check my permissions, and to unlock the thread if it is locked.",
  "permission.manager": "That needs the **Manage Server** permission.",
  "reply.not-a-member":
    "My commands were added to this server, but I was not, so I could post no game here. Someone with **Manage Server** can add me with this button.",
} as const;
