export const help = {
  // Help
  "help.goal":
    "**🚂 Steam Power in a minute**\nYou run a railway. Link cities, build factories that fill with goods, and use the goods to fulfil your secret **contracts**. Most points wins.\nA turn is **two actions**, alike or different:\n🛤️ lay track\n🏭 build a factory\n📦 fulfil a contract\n📜 draw two contracts\n💰 take ${moneyPerAction, number}\nA card shows the goods it needs, its points and money, and any bonus action.",
  "help.track":
    "**🛤️ Track**\nOne action lays up to two tiles. Plains are free, hills cost ${hill, number}, mountains ${mountain, number}, and crossing other track ${crossingPrice, number}.\nTrack from one city to another is a **link**, and the cities your links reach are your **network**. Cities that touch count as one place. Your first link starts anywhere, later ones from your network.\nHere Red has left Leeds. The arrow is the open end; one more tile reaches York. You only pick the city: the route is planned for you.",
  "help.factory":
    "**🏭 Factories**\nA factory is free. It goes on any goods city that a finished link reaches, and gets {goods, number} goods of the city’s colour ({goodsForTwo, number} with two players).\nThe large number is the goods left. When the last one goes, the city is **emptied**, and scores for the factory’s owner.\nHere Red has black goods in Leeds, and Blue has orange in Hull. Purple York takes no factory.",
  "help.fulfil":
    "**📦 Contracts**\nBring every good on the card to your network. Your own factories and links are free. For each good you pay ${rivalFee, number} to a rival’s factory, and ${rivalFee, number} for each rival’s link it travels. A colour that cannot reach you at all costs ${bankPrice, number} from the bank.\nHere Red needs black and orange. Black is Red’s own. Orange comes from Blue’s factory along Blue’s link, so Red pays Blue $2.",
  "help.end":
    "**🏁 Winning**\nThe last round comes when someone has fulfilled {toEnd}. You score:\n• your contracts\n• each of your emptied factories\n• purple cities, shared among the networks that hold them\n• a point for each ${moneyPerPoint, number}\nThe top of the board shows what each colour is worth. The bottom shows everyone’s points, money, contracts and cards in hand.",
  "help.discord":
    "**💬 Playing here**\n`/play` shows what waits for you, and starts a game against the AI, with friends or with anyone. `/game new` has every option.\nWhen you are pinged, tap **Play**. Only you see your panel, and **Undo** works until you draw or end your turn.\n`/games` lists your games, `/settings` sets quiet hours, `/away` takes a holiday, and `/rules` answers questions.\n-# An unofficial fan project with its own maps, cards and art. Steam Power is by Martin Wallace, published by Wallace Designs.",

  // Rules: each topic has a name, the words that a question about it might use (see `readQuestion`), and an answer
  "rules.which": "Which part of the rules is your question about?",
  "rules.choose": "Look up a rule…",
  "rules.ours": "† marks our own ruling, where the published rules known to us are silent.",
  "rules.no-match":
    "I found nothing in the rules about “{typed}”. Try other words, or pick a topic. `/help` explains the whole game.",
  "rules.not-sure":
    "I am not sure which rule “{typed}” is about. It may be one of these, and `/help` explains the whole game.",
  "topic.basics": "How to play",
  "cues.basics":
    "goal aim objective basics overview tutorial instructions beginner how_to_play how_do_i_play how_do_you_play how_do_we_play point_of game+about game_work game_played m_new am_new rules? help? supposed never+played first_time explain+game summary",
  "topic.setup": "Set-up and who goes first",
  "cues.setup":
    "setup set+up who+first who+start who+begin first+player start+money start+card start+contract start+with turn+order deal dealt many+players start? begin? random+city colour+decid color+decid goes_first starting_player at_the_start",
  "rules.setup":
    "Steam Power is for one to five players. Every city gets a random tile, which gives it its colour; the tiles left over are the spare tiles. Each player gets {startingHand, number} contracts and ${startingMoney, number}. The first player is chosen at random, and the order then stays the same.",
  "topic.turn": "A turn",
  "cues.turn":
    "turn action undo can+pass pass+turn money? cash loan borrow debt get+money take+money secret see+hand twice skip+turn take_back see+cards no_money out_of_money do+on+turn move?",
  "rules.turn":
    "You start with {startingHand, number} contracts and ${startingMoney, number}. A turn is exactly two actions, alike or different: lay track, build a factory, fulfil a contract, draw two contracts, or take ${moneyPerAction, number}. Money never goes below zero. Hands and the deck are secret†.",
  "topic.network": "Links, networks and city groups",
  "cues.network":
    "network link? group train neighbour neighbor adjacent touch connect cities+next what+link locomotive need+link run+train",
  "rules.network":
    "A link is your unbroken track from one place to another. Your network is the places at the ends of your finished links; a factory adds nothing to it. Cities that touch are one place: reach one and you reach all, though each keeps its own tile and factory†. Each link uses one of your {trains, number} trains from its first tile†.",
  "topic.track": "Laying track",
  "cues.track":
    "track? tile? hill mountain river water sea terrain plain curve lay rail start+link start+track track+cost track+price many+tile build+track build+line build+rail start+build through+city branch fork junction build? cost? line? place+tile",
  "rules.track":
    "One action makes one or two placements. A tile costs ${plain, number} on a plain (rivers change nothing), ${hill, number} on a hill and ${mountain, number} on a mountain, and never goes on water or a city. An unfinished link must be extended first. A new link starts from your network, or anywhere if you have no track. A tile may not point at water, off the map, or back at its link’s start†.",
  "topic.crossing": "Crossings",
  "cues.crossing": "cross intersect bridge block parallel same+hex two+tracks over+track go_over over+line over+link",
  "rules.crossing":
    "A tile on a hex that already holds track costs ${crossingPrice, number}, whatever the terrain. A hex holds at most two tracks, which share no edge†. Track never joins another player’s unfinished link. Several links may join the same two places†.",
  "topic.swap": "Swapping and lifting",
  "cues.swap":
    "swap pick_up lift remove stuck refund unfinished redirect change+track dead+end direction rotate reroute move+tile change+tile already+laid",
  "rules.swap":
    "As a placement, and for free, you may swap the last tile of your unfinished link so that it points elsewhere, or lift it. There is no refund†, and the link need not be blocked†. Finished links never change.",
  "topic.factory": "Factories",
  "cues.factory":
    "factor empt? refill restock city+empt many+goods goods+run get_goods produc build+city factor+purple",
  "rules.factory":
    "A factory is free. It goes on a goods city that has none and that anyone’s finished link reaches, never on purple. It gets {goods, number} goods, or {goodsForTwo, number} with two players. When the last leaves, the city is emptied for good. You have {factories, number} factories.",
  "topic.fulfil": "Fulfilling a contract",
  "cues.fulfil":
    "fulfil contract? deliver pay route good? toll fee ship use+link use+factor use+track complete+contract contract+work rival+track rival+link other+goods someone+goods else+goods use+goods money+deliver order? transport complete+card play+card opponent+goods take+goods",
  "rules.fulfil":
    "You need a finished link. Bring each good to your network. Your own factories and links are free; a rival’s factory costs ${rivalFee, number}, and so does each rival’s link, for each good†. You choose factory and route, and neither has to be the cheapest†. You pay before you get the card’s money†.",
  "topic.bank": "The bank",
  "cues.bank": "bank buy purchase good+available good+missing nobody+goods no_goods good+reach unavailable",
  "rules.bank":
    "The bank sells a good for ${bankPrice, number}, but only if none of that colour can reach your network. If one can, you must use it, even for ${bankPrice, number} or more. That is judged after the contract’s other goods are taken†.",
  "topic.bonus": "Bonus actions",
  "cues.bonus": "bonus! skip extra? bonus+action bonus+factor bonus+track free+action",
  "rules.bonus":
    "A bonus is a free, optional action, taken or skipped at once, even after your second action. Bonus track costs its usual price†. A bonus factory may get one good more or one fewer.",
  "topic.draw": "Drawing contracts",
  "cues.draw":
    "draw deck deck+empt hand? steal limit? card? hand+limit more+contract new+contract cards+run discard cards+hold rid+contract rid+card many+cards? swap+contract pile",
  "rules.draw":
    "Take {cardsPerDraw, number} cards; there is no hand limit. With the deck empty, each comes at random from the fullest hand among the other players; a tie goes to the first after you†. If no card can be had, you cannot draw†.",
  "topic.end": "The end",
  "cues.end":
    "end ending finish? last? over? game+over game+finish game+long last+round final+round win winner tie tied tiebreak contract+win how+long+game many+rounds s_a_draw is_a_draw in_a_draw wins winning contracts+need last_turn equal+point same+point same+score",
  "rules.end":
    "When a player has fulfilled {toEnd}, the round is played out, so that all have had as many turns. Most points wins. A tie goes to the most contracts, and is otherwise shared.",
  "topic.scoring": "Scoring and purple cities",
  "cues.scoring":
    "score scoring point purple worth victory vp money+end lose+point money+count penalty negative point+empt point+factor",
  "rules.scoring":
    "Contracts score as printed, and each full ${moneyPerPoint, number} a point. Each of your emptied factories scores {emptiedCityPoints, number}, plus 1 for each spare tile of its colour. Each purple city scores {purpleCityPoints, number}, plus 1 for each spare purple tile, divided (rounded down) among the networks that hold it; if five do, nobody scores it.",
  "topic.spare": "Spare tiles",
  "cues.spare":
    "spare spare+tile leftover left+over+tile unused+tile city+tile colour+worth color+worth worth+more worth+less",
  "rules.spare":
    "The city tiles left over after set-up are spare, and everyone sees them. The standard mix is 7 of each goods colour and 5 purple†. Each spare tile adds 1 point to its colour: an emptied factory scores {emptiedCityPoints, number} plus the spare tiles of its colour, and a purple city has {purpleCityPoints, number} plus the spare purple tiles to share out. So a colour that is rare on the map is worth more. The top of the board shows each colour’s worth, spare tiles included.",
  "topic.marks": "Marks on the board",
  "cues.marks":
    "mark symbol? icon legend white+hex locomotive smoke barrel churn ingots coal gold outline dotted dashed arrow faded stars badge header board? highlight yellow+hex number+city big+number mean? coin+board top+board colour+mean color+mean house? picture number+star ring",
  "rules.marks":
    "• **White hex:** it has just changed.\n• **Locomotive:** its colour and symbol say whose link it is.\n• **Coal tub, ingots, churn, barrel:** black, grey, white and orange goods.\n• **Dotted line:** track that is planned, and not yet laid.\n• **Arrow:** the open end of an unfinished link.\n• **Smoking factory:** its good and how many are left, under its owner’s roof and badge.\n• **Small dark factory:** it is emptied, and scores for the badge’s owner.\n• **Number in a star:** what a purple city is worth, shared among the networks whose badges are below it.\n• **Top of the board:** what each colour is worth at the end.\n• **Coin in a corner:** the Automa’s, which settles its ties.",
  "topic.solo": "Solo",
  "cues.solo": "one_player! solo! alone! bag token myself single+player! solitaire! companies by_myself! on_my_own!",
  "rules.solo":
    "You run five companies, each with its own money, hand and network†. Every round, two tokens of each are drawn from a bag, and each token is one action. Then the deck’s top card is set aside. Payments between companies go to the bank. A purple city gives 1 point to each company that holds it. After {soloRounds, number} rounds your result is the five companies’ total†.",
  "topic.automa": "The Automa",
  "cues.automa": "automa! coin difficult computer ai bot",
  "rules.automa":
    "The Automa turns up a contract for each of its two actions. It fulfils it if it can, and otherwise lays track or builds a factory, as the card’s symbol says. A coin in a corner of the map settles its ties. A bonus it cannot use pays it $0 to $15, which is the difficulty. It pays the same prices as you†, and heads for the nearest place it can afford†.",
  "topic.clock": "Clocks and timeouts",
  "cues.clock":
    "clock time? timeout quiet remind resign pause miss+turn time+out time+turn afk how+long+move how+long+turn quit leave+game give_up surrender don_t_play t_moving t_playing inactive slow kick much+time ai+my+move ai+my+turn",
  "rules.clock":
    "Your clock starts when your ping arrives. One of more than two hours stops during your quiet hours, and every clock stops while the bot or Discord is down†. If it runs out, the AI plays that turn; after three in a row it keeps the seat until you return†. In a rated game, a seat for which the AI has played five turns is forfeited†. If everyone times out in one round, the game pauses†. A substitute gets a fresh clock once a turn†.",
  "topic.tournament": "Tournaments and ratings",
  "cues.tournament":
    "tournament! swiss! knockout! rating rated deadline elo leaderboard tournament+point tournament+tie forfeit ranked pairing paired",
  "rules.tournament":
    "A seat that resigns, is dropped, or has five turns played by the AI **forfeits** and places last†. When one person is left in a rated game, they win at once; before round 3 that gains no rating†. A last place never raises a rating, and a win never lowers one†. A rated game that stands still for five weeks is forfeited by whoever holds it up, and its players can cancel it only if all who still have a stake agree†.\nA table’s winner gets 12 points and its last 0, with the rest spread evenly†. Ties are broken by opponents’ results, then by share of the table’s points†. At a round’s deadline, unfinished tables play out their round and are scored; whoever overdrew their share of the time forfeits that game†.",
  "topic.plan": "Planning a turn ahead",
  "cues.plan":
    "plan plans planned premove pre+move queue+move move+advance off+turn not_my_turn plan+turn ahead queue?",
  "rules.plan":
    "Off turn, any preview can be saved as your plan, up to a whole turn; a draw can only come last†. It is played when your turn arrives, if all of it is still legal, no dearer, and the last round has not begun since. Otherwise none of it is played, and you are pinged as usual†. `/plan` shows it. Nobody else can see it.",
  "topic.holiday": "Holidays",
  "cues.holiday": "holiday! vacation! away absent trip gone+week gone+days travel+week",
  "rules.holiday":
    "`/away until:` stops your clocks and reminders in all your games in this server, with no vote†. You have 30 days a year, and moving by hand ends a holiday and returns the rest†. It does not stop a clock of two hours or less, overtime, or your share of a round’s time†.",
  "topic.league": "Leagues",
  "cues.league": "league! season! division! promot relegat",
  "rules.league":
    "In each season you play a few games at once in a division of about eight, for the same points as in a tournament†. Two go up and two go down, or one in a small division†. You stay in until you leave or forfeit half of a season’s games, and newcomers enter at the bottom†.",
  "topic.fair-start": "House rule: fair start",
  "cues.fair-start": "fair+start! head+start! house+rule handicap advantage unfair first+advantage",
  "rules.fair-start":
    "Going first is an advantage. With this house rule, each later seat has a few points from the start†. They are public, count in the total and change nothing else. It is off unless a game asks for it, and on in new leagues.",
  "topic.short": "House rule: short game",
  "cues.short": "short short+game! shorter quick+game quicker faster+game",
  "rules.short":
    "With this house rule, the last round begins once a player has fulfilled {shortToEnd}†. Nothing else changes. It is off unless a game asks for it, and does not apply to solo. A short game may be rated, but its score counts in no average or best.",
  "rules.to-end":
    "{two, number} contracts (two players), {three, number} (three), {four, number} (four) or {five, number} (five)",
} as const;
