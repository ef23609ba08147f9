import type { help as english } from "../en/help.ts";

export const help: Record<keyof typeof english, string> = {
  // Help
  "help.goal":
    "**🚂 Steam Power in einer Minute**\nDu führst eine Eisenbahn. Verbinde Städte, baue Fabriken, die sich mit Waren füllen, und erfülle damit deine geheimen **Aufträge**. Die meisten Punkte gewinnen.\nEin Zug besteht aus **zwei Aktionen**, gleichen oder verschiedenen:\n🛤️ Gleise bauen\n🏭 eine Fabrik bauen\n📦 einen Auftrag erfüllen\n📜 zwei Aufträge ziehen\n💰 {moneyPerAction, number} $ nehmen\nEine Karte zeigt die nötigen Waren, Punkte, Geld und eine mögliche Bonusaktion.",
  "help.track":
    "**🛤️ Gleise**\nEine Aktion legt bis zu zwei Gleise. Ebenen sind gratis, Hügel kosten {hill, number} $, Berge {mountain, number} $ und das Kreuzen anderer Gleise {crossingPrice, number} $.\nGleise von Stadt zu Stadt sind eine **Strecke**, und die Städte an deinen Strecken sind dein **Netz**. Angrenzende Städte zählen als ein Ort. Die erste Strecke beginnt irgendwo, spätere an deinem Netz.\nHier hat Rot Leeds verlassen. Der Pfeil ist das offene Ende; ein weiteres Gleis erreicht York. Du wählst nur die Stadt: Der Weg wird für dich geplant.",
  "help.factory":
    "**🏭 Fabriken**\nEine Fabrik ist gratis. Sie kommt in eine Warenstadt, die eine fertige Strecke erreicht, und erhält {goods, number} Waren in deren Farbe ({goodsForTwo, number} zu zweit).\nDie große Zahl nennt die übrigen Waren. Geht die letzte, ist die Stadt **geleert** und bringt dem Besitzer der Fabrik Punkte.\nHier hat Rot schwarze Waren in Leeds und Blau orange in Hull. Das lila York bekommt keine Fabrik.",
  "help.fulfil":
    "**📦 Aufträge**\nBringe jede Ware der Karte an dein Netz. Eigene Fabriken und Strecken sind gratis. Je Ware zahlst du {rivalFee, number} $ an eine fremde Fabrik und {rivalFee, number} $ für jede fremde Strecke auf ihrem Weg. Eine Farbe, die dich gar nicht erreicht, kostet {bankPrice, number} $ bei der Bank.\nHier braucht Rot Schwarz und Orange. Schwarz hat Rot selbst. Orange kommt aus der blauen Fabrik über die blaue Strecke, also zahlt Rot 2 $ an Blau.",
  "help.end":
    "**🏁 Gewinnen**\nDie letzte Runde läuft, sobald jemand {toEnd} erfüllt hat. Punkte bringen:\n• deine Aufträge\n• jede deiner geleerten Fabriken\n• lila Städte, geteilt unter den Netzen, die sie erreichen\n• je {moneyPerPoint, number} $ ein Punkt\nOben zeigt der Spielplan den Wert jeder Farbe, unten Punkte, Geld, Aufträge und Handkarten aller.",
  "help.discord":
    "**💬 Hier spielen**\n`/play` zeigt, was auf dich wartet, und beginnt ein Spiel gegen die KI, mit Freunden oder mit anderen. `/game new` hat alle Optionen.\nWirst du angepingt, tippe auf **Spielen**. Dein Spielpult siehst nur du, und **Rückgängig** geht, bis du ziehst oder den Zug beendest.\n`/games` zeigt deine Spiele, `/settings` regelt die Ruhezeit, `/away` den Urlaub, `/rules` beantwortet Fragen.\n-# Ein inoffizielles Fanprojekt mit eigenen Spielplänen, Karten und Grafiken. Steam Power ist von Martin Wallace, erschienen bei Wallace Designs.",

  // Rules: each topic has a name, the words that a question about it might use (see `readQuestion`), and an answer
  "rules.which": "Um welchen Teil der Regeln geht es?",
  "rules.choose": "Regel nachschlagen …",
  "rules.ours": "† kennzeichnet unsere eigene Auslegung, wo die uns bekannten Regeln schweigen.",
  "rules.no-match":
    "Zu „{typed}“ finde ich nichts in den Regeln. Versuch andere Wörter oder wähle ein Thema. `/help` erklärt das ganze Spiel.",
  "rules.not-sure":
    "Ich bin nicht sicher, welche Regel „{typed}“ meint. Vielleicht ist es eine von diesen, und `/help` erklärt das ganze Spiel.",
  "topic.basics": "So wird gespielt",
  "cues.basics":
    "ziel spielziel anleitung grundlagen überblick anfänger spielregeln wie_spielt wie_spiele_ich wie+gespielt worum_geht geht_das_spiel funktioniert_das_spiel bin_neu regeln? hilfe? spiel+erklär funktioniert_steam muss_ich_machen muss_ich_tun nie+gespielt",
  "topic.setup": "Aufbau und Startspieler",
  "cues.setup":
    "aufbau vorbereit startspieler startgeld startkapital wer+fängt wer+beginnt anfang reihenfolge austeil viele+spieler beginn? am_anfang zu_beginn geld+start karten+start",
  "rules.setup":
    "Steam Power ist für eine bis fünf Personen. Jede Stadt bekommt ein zufälliges Plättchen und damit ihre Farbe; der Rest sind die übrigen Plättchen. Alle erhalten {startingHand, number} Aufträge und {startingMoney, number} $. Wer beginnt, wird ausgelost; die Reihenfolge bleibt dann gleich.",
  "topic.turn": "Ein Zug",
  "cues.turn":
    "zug züge? aktion rückgängig zurücknehm passen geld? kredit schulden geheim geld+bekomm geld+nehm aussetz zweimal kein_geld karten+sehen zug+machen komm+geld",
  "rules.turn":
    "Du beginnst mit {startingHand, number} Aufträgen und {startingMoney, number} $. Ein Zug hat genau zwei Aktionen, gleiche oder verschiedene: Gleise bauen, eine Fabrik bauen, einen Auftrag erfüllen, zwei Aufträge ziehen oder {moneyPerAction, number} $ nehmen. Geld fällt nie unter null. Hände und Stapel sind geheim†.",
  "topic.network": "Strecken, Netze und Städtegruppen",
  "cues.network": "ist_eine_strecke netz strecke? gruppe nachbar lok lokomotiv angrenz nebeneinander verbind verbund",
  "rules.network":
    "Eine Strecke ist dein lückenloses Gleis von einem Ort zum anderen. Dein Netz sind die Orte an den Enden deiner fertigen Strecken; eine Fabrik erweitert es nicht. Angrenzende Städte sind ein Ort: Wer eine erreicht, erreicht alle, doch jede behält Plättchen und Fabrik†. Jede Strecke belegt vom ersten Gleis an eine deiner {trains, number} Loks†.",
  "topic.track": "Gleise bauen",
  "cues.track":
    "gleis? hügel berg gebirge fluss flüsse wasser meer gelände ebene kurve schiene legen gleis+kost gleis+baue viele+gleise strecke+baue abzweig weiche durch+stadt baue? kost? baue+anfang baue+beginn",
  "rules.track":
    "Eine Aktion hat einen oder zwei Bauschritte. Ein Gleis kostet {plain, number} $ in der Ebene (Flüsse ändern nichts), {hill, number} $ auf Hügeln und {mountain, number} $ auf Bergen und liegt nie auf Wasser oder Städten. Eine unfertige Strecke musst du zuerst verlängern. Eine neue beginnt an deinem Netz oder, ohne Gleise, irgendwo. Ein Gleis darf nicht auf Wasser, aus dem Spielplan oder auf den Start seiner Strecke zeigen†.",
  "topic.crossing": "Kreuzungen",
  "cues.crossing": "kreuz brücke blockier überquer selbe+feld gleiche+feld zwei+gleise+feld",
  "rules.crossing":
    "Ein Gleis auf einem Feld, das schon eines trägt, kostet {crossingPrice, number} $, gleich welches Gelände. Ein Feld trägt höchstens zwei Gleise, die keine Kante teilen†. Gleise schließen nie an fremde unfertige Strecken an. Mehrere Strecken dürfen dieselben zwei Orte verbinden†.",
  "topic.swap": "Tauschen und Entfernen",
  "cues.swap":
    "tausch strecke+ändern gleis+ändern entfern erstatt unfertig abreiß sackgasse feststeck umleit dreh richtung verleg geld+zurück",
  "rules.swap":
    "Als Bauschritt darfst du gratis das letzte Gleis deiner unfertigen Strecke tauschen, sodass es woandershin zeigt, oder es entfernen. Geld gibt es nicht zurück†, und die Strecke muss nicht blockiert sein†. Fertige Strecken ändern sich nie.",
  "topic.factory": "Fabriken",
  "cues.factory": "fabrik leer? geleert stadt+leer nachfüll viele+waren waren+bekomm woher+waren produzier",
  "rules.factory":
    "Eine Fabrik ist gratis. Sie kommt in eine Warenstadt ohne Fabrik, die irgendeine fertige Strecke erreicht, nie auf Lila. Sie erhält {goods, number} Waren, zu zweit {goodsForTwo, number}. Geht die letzte, ist die Stadt endgültig geleert. Du hast {factories, number} Fabriken.",
  "topic.fulfil": "Aufträge erfüllen",
  "cues.fulfil":
    "erfüll auftr? liefer zahl? zahle bezahl ware? gebühr maut fremde+strecke fremde+fabrik transport auftr+funktion fremde+gleis+zahl fremde+gleis+nutz fremde+gleis+benutz fremde+ware gegner+strecke einlös löse+ein",
  "rules.fulfil":
    "Du brauchst eine fertige Strecke. Bringe jede Ware an dein Netz. Eigene Fabriken und Strecken sind gratis; eine fremde Fabrik kostet {rivalFee, number} $, ebenso jede fremde Strecke, je Ware†. Fabrik und Weg wählst du, und keines muss das günstigste sein†. Du zahlst, bevor du das Geld der Karte bekommst†.",
  "topic.bank": "Die Bank",
  "cues.bank": "bank kauf verkauf ware+fehlt keine_ware niemand+ware",
  "rules.bank":
    "Die Bank verkauft eine Ware für {bankPrice, number} $, aber nur, wenn keine dieser Farbe dein Netz erreichen kann. Kann es eine, musst du sie nehmen, auch für {bankPrice, number} $ oder mehr. Das wird geprüft, nachdem die anderen Waren des Auftrags genommen sind†.",
  "topic.bonus": "Bonusaktionen",
  "cues.bonus": "bonus! verzicht verfall bonusaktion bonusfabrik",
  "rules.bonus":
    "Ein Bonus ist eine freie, freiwillige Aktion, die du sofort nutzt oder verfallen lässt, auch nach deiner zweiten Aktion. Bonus-Gleise kosten den üblichen Preis†. Eine Bonus-Fabrik darf eine Ware mehr oder weniger bekommen.",
  "topic.draw": "Aufträge ziehen",
  "cues.draw":
    "zieh nachzieh stapel stapel+leer hand? handlimit handkarte karte? klau stehl neue+auftr abwerf viele+karten? karten+haben auftr+loswerd neue+karte",
  "rules.draw":
    "Nimm {cardsPerDraw, number} Karten; es gibt kein Handlimit. Ist der Stapel leer, kommt jede zufällig aus der vollsten Hand der anderen; bei Gleichstand trifft es, wer als Erstes nach dir sitzt†. Ist keine Karte zu haben, kannst du nicht ziehen†.",
  "topic.end": "Das Spielende",
  "cues.end":
    "ende endet letzt? vorbei spielende letzte+runde gewinn sieger gleichstand unentschieden lange+dauer viele+runden viele+auftr+brauch schluss punktgleich+punkt gleich+punkt",
  "rules.end":
    "Hat jemand {toEnd} erfüllt, wird die Runde zu Ende gespielt, sodass alle gleich viele Züge hatten. Die meisten Punkte gewinnen. Bei Gleichstand zählen die meisten Aufträge, sonst wird der Sieg geteilt.",
  "topic.scoring": "Wertung und lila Städte",
  "cues.scoring": "punkt siegpunkt wert wertung lila violett geld+ende gewertet? geld+zählt minuspunkt punkt+fabrik",
  "rules.scoring":
    "Aufträge zählen wie aufgedruckt, je volle {moneyPerPoint, number} $ einen Punkt. Jede deiner geleerten Fabriken zählt {emptiedCityPoints, number}, plus 1 je übrigem Plättchen ihrer Farbe. Jede lila Stadt zählt {purpleCityPoints, number}, plus 1 je übrigem lila Plättchen, abgerundet geteilt unter den Netzen, die sie erreichen; sind es fünf, bekommt niemand etwas.",
  "topic.spare": "Übrige Plättchen",
  "cues.spare": "übrig+plättchen plättchen restplättchen stadtplättchen farbe+wert mehr+wert",
  "rules.spare":
    "Die Stadtplättchen, die nach dem Aufbau übrig sind, liegen offen. Üblich sind 7 je Warenfarbe und 5 lila†. Jedes übrige Plättchen macht seine Farbe 1 Punkt wertvoller: Eine geleerte Fabrik zählt {emptiedCityPoints, number} plus die übrigen Plättchen ihrer Farbe, und eine lila Stadt verteilt {purpleCityPoints, number} plus die übrigen lila Plättchen. Eine Farbe, die auf dem Spielplan selten ist, bringt also mehr. Oben zeigt der Spielplan den Wert jeder Farbe samt übrigen Plättchen.",
  "topic.marks": "Zeichen auf dem Spielplan",
  "cues.marks":
    "markier symbol? legende gold umrand rahmen gepunktet gestrichelt pfeil blass verblasst stern abzeichen spielplan? zahl+stadt große+zahl bedeut? farben+bedeut zeichen ausgegraut",
  "rules.marks":
    "• **Weißes Feld:** Es hat sich gerade geändert.\n• **Lokomotive:** Farbe und Symbol zeigen, wem die Strecke gehört.\n• **Kohlenlore, Stahlbarren, Milchkanne, Fass:** schwarze, graue, weiße und orange Waren.\n• **Gepunktete Linie:** geplante, noch nicht gelegte Gleise.\n• **Pfeil:** das offene Ende einer unfertigen Strecke.\n• **Rauchende Fabrik:** ihre Ware und wie viele übrig sind, unter Dach und Abzeichen des Besitzers.\n• **Kleine dunkle Fabrik:** Sie ist geleert und zählt für den Besitzer des Abzeichens.\n• **Zahl im Stern:** der Wert einer lila Stadt, geteilt unter den Netzen, deren Abzeichen darunter stehen.\n• **Oben auf dem Spielplan:** was jede Farbe am Ende wert ist.\n• **Münze in einer Ecke:** Sie entscheidet die Gleichstände des Automa.",
  "topic.solo": "Solo",
  "cues.solo": "solo! allein! beutel gesellschaften",
  "rules.solo":
    "Du führst fünf Gesellschaften, jede mit eigenem Geld, eigener Hand und eigenem Netz†. Jede Runde werden je zwei Steine aus einem Beutel gezogen, und jeder ist eine Aktion. Dann kommt die oberste Karte des Stapels weg. Zahlungen untereinander gehen an die Bank. Eine lila Stadt bringt jeder Gesellschaft, die sie erreicht, 1 Punkt. Nach {soloRounds, number} Runden zählt die Summe aller fünf†.",
  "topic.automa": "Der Automa",
  "cues.automa": "automa! münze schwierig computer ki",
  "rules.automa":
    "Der Automa deckt für jede seiner zwei Aktionen einen Auftrag auf. Er erfüllt ihn, wenn er kann, und baut sonst Gleise oder eine Fabrik, wie das Symbol der Karte sagt. Eine Münze in einer Ecke des Spielplans entscheidet seine Gleichstände. Ein Bonus, den er nicht nutzen kann, bringt ihm 0 $ bis 15 $: Das ist die Stärke. Er zahlt dieselben Preise wie du† und steuert den nächsten Ort an, den er sich leisten kann†.",
  "topic.clock": "Uhren und Zeitablauf",
  "cues.clock": "uhr zeit ruhe erinner aufgeb pause zeit+zug nicht_zieh spiel+verlass aufhör lange+zug inaktiv",
  "rules.clock":
    "Deine Uhr läuft, sobald dein Ping ankommt. Eine von mehr als zwei Stunden steht in deiner Ruhezeit, und jede Uhr steht, solange der Bot oder Discord ausfällt†. Läuft sie ab, spielt die KI diesen Zug; nach drei in Folge hält sie den Platz, bis du zurückkommst†. In einem gewerteten Spiel ist ein Platz verloren, für den die KI fünf Züge gespielt hat†. Versäumen alle in einer Runde ihre Zeit, pausiert das Spiel†. Ein Ersatz bekommt einmal pro Zug eine frische Uhr†.",
  "topic.tournament": "Turniere und Wertungen",
  "cues.tournament": "turnier! schweizer rangliste frist gewertet turnier+punkt rating gepaart paarung",
  "rules.tournament":
    "Ein Platz, der aufgibt, aus dem Turnier genommen wird oder fünf Züge von der KI spielen lässt, ist **verloren** und wird Letzter†. Bleibt in einem gewerteten Spiel eine Person übrig, gewinnt sie sofort; vor Runde 3 bringt das keine Wertungspunkte†. Ein letzter Platz hebt die Wertung nie, ein Sieg senkt sie nie†. Steht ein gewertetes Spiel fünf Wochen still, verliert, wer es aufhält; abbrechen können es seine Spieler nur, wenn alle zustimmen, die noch im Rennen sind†.\nDer Sieger eines Tisches bekommt 12 Punkte, der Letzte 0, die übrigen gleichmäßig dazwischen†. Bei Gleichstand zählen die Ergebnisse der Gegner, dann der Anteil an den Punkten des Tisches†. Zur Frist einer Runde spielen offene Tische ihre Spielrunde zu Ende und werden gewertet; wer seinen Zeitanteil überzogen hat, verliert dieses Spiel†.",
  "topic.plan": "Einen Zug vorplanen",
  "cues.plan": "plan vorplan geplant zug+voraus nicht_dran voraus",
  "rules.plan":
    "Bist du nicht am Zug, kannst du jede Vorschau als Plan speichern, bis zu einem ganzen Zug; Ziehen geht nur zuletzt†. Er wird gespielt, sobald du dran bist, wenn alles noch erlaubt und nicht teurer ist und seither nicht die letzte Runde begonnen hat. Sonst wird nichts davon gespielt, und du wirst wie üblich angepingt†. `/plan` zeigt ihn. Niemand sonst sieht ihn.",
  "topic.holiday": "Urlaub",
  "cues.holiday": "urlaub! ferien! abwesen verreis",
  "rules.holiday":
    "`/away until:` hält deine Uhren und Erinnerungen in allen Spielen dieses Servers an, ohne Abstimmung†. Du hast 30 Tage im Jahr; ziehst du selbst, endet der Urlaub, und der Rest bleibt dir†. Uhren bis zu zwei Stunden, die Züge nach Ablauf einer Rundenfrist und dein Anteil an der Zeit einer Runde laufen weiter†.",
  "topic.league": "Ligen",
  "cues.league": "liga! ligen! saison! staffel aufstieg abstieg aufsteig absteig steigt+auf steigt+ab",
  "rules.league":
    "In jeder Saison spielst du ein paar Spiele zugleich in einer Staffel von etwa acht Leuten, um dieselben Punkte wie im Turnier†. Zwei steigen auf und zwei ab, in einer kleinen Staffel je eine Person†. Du bleibst dabei, bis du austrittst oder die Hälfte der Spiele einer Saison aufgibst; Neue beginnen unten†.",
  "topic.fair-start": "Hausregel: fairer Start",
  "cues.fair-start": "fair+start! vorsprung! hausregel ausgleich vorteil unfair",
  "rules.fair-start":
    "Wer beginnt, ist im Vorteil. Mit dieser Hausregel hat jeder spätere Platz von Anfang an ein paar Punkte†. Sie sind offen, zählen zur Summe und ändern sonst nichts. Sie gilt nur auf Wunsch, in neuen Ligen aber von selbst.",
  "topic.short": "Hausregel: kurzes Spiel",
  "cues.short": "kurz kürzer kurzspiel! schnelles+spiel kurze+spiel!",
  "rules.short":
    "Mit dieser Hausregel beginnt die letzte Runde, sobald jemand {shortToEnd} erfüllt hat†. Sonst ändert sich nichts. Sie gilt nur, wenn ein Spiel sie wählt, und nie im Solo. Ein kurzes Spiel darf gewertet sein, doch seine Punkte zählen in keinem Schnitt und keiner Bestleistung.",
  "rules.to-end":
    "{two, number} Aufträge (zu zweit), {three, number} (zu dritt), {four, number} (zu viert) oder {five, number} (zu fünft)",
};
