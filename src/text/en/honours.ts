export const honours = {
  "button.hall": "Hall of fame",
  "button.leaderboard": "Ratings",
  "hall.title": "Hall of fame",
  "hall.no-titles": "No tournament or season has a champion yet.",
  "hall.hidden": "in a channel that you cannot see",
  "hall.records": "Records",
  "hall.many": "{people, number} people",
  "hall.record.titles": "Most titles: {figure}",
  "hall.record.rating": "Highest rating: {figure}",
  "hall.record.score": "Highest score: {figure}",
  "hall.record.wins": "Most wins: {figure}",
  "hall.record.games": "Most games: {figure}",
  "hall.rated": "Only rated games count, and for the score only those of full length.",
  "command.server.champion-role": "A role for the reigning champions of each league and of the latest tournament",
  "reset.champion-role": "Give champions no role",
  "settings.champion-role": "The reigning champions are given {who}.",
  "settings.no-champion-role": "Champions are given no role.",
  "button.allow-roles": "Allow Manage Roles",
  "role.needs-permission":
    "Nothing has been changed. To give a role I need **Manage Roles**, which the usual invite leaves out. Allow it, keep my role above the champions’, and run the command again.",
  "role.not-givable":
    "That role cannot be given to anyone, as it is everyone’s or belongs to an app. Make one for champions.",
  "role.powerful":
    "{who} carries powers of moderation, in the server or in a channel, or makes organisers. Choose a role with none.",
  "role.for-champions": "That role goes to champions, so it cannot also make organisers.",
  "role.not-yours": "You could not give {who} yourself. That takes **Manage Roles**, and a role above it.",
  "role.too-high":
    "{who} is not below my own role. Drag mine above it in the server’s settings, and run the command again.",
  "role.failed": "I could not move the champion role in {server}. The results stand, and I try again every hour.",
  "role.trouble.gone": "The champion role has been deleted. Choose another with `/server champion-role:`.",
  "role.trouble.powerful":
    "The champion role now carries powers of moderation, so I give it to nobody. Take them off it, or choose another.",
  "role.trouble.forbidden": "For the champion role I need **Manage Roles**, and my own role must be above it.",
} as const;
