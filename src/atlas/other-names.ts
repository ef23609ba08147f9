/**
 * Well-known other names of cities, by the country's code and the name that the gazetteer has.
 * One that begins with a language is what a map in that language calls the city.
 */
export const OTHER_CITY_NAMES: Readonly<Record<string, readonly string[]>> = {
  "AT Vienna": ["de Wien"],
  "BE Antwerpen": ["Antwerp"],
  "BE Brugge": ["Bruges", "de Brügge"],
  "BE Brussels": ["de Brüssel", "Bruxelles", "Brussel"],
  "BE Gent": ["Ghent"],
  "BE Liège": ["de Lüttich"],
  "CH Genève": ["Geneva", "de Genf"],
  "CH Luzern": ["Lucerne"],
  "CN Beijing": ["de Peking"],
  "CU Havana": ["de Havanna"],
  "CZ Brno": ["de Brünn"],
  "CZ Prague": ["de Prag", "Praha"],
  "DE Braunschweig": ["Brunswick"],
  "DE Frankfurt am Main": ["Frankfurt"],
  "DE Hannover": ["Hanover"],
  "DE Köln": ["Cologne"],
  "DE Munich": ["de München"],
  "DE Nürnberg": ["Nuremberg"],
  "DK Copenhagen": ["de Kopenhagen", "København"],
  "EG Cairo": ["de Kairo"],
  "ES Sevilla": ["Seville"],
  "FR Nice": ["de Nizza"],
  "FR Strasbourg": ["de Straßburg"],
  "GR Athens": ["de Athen"],
  "IE Gaillimh": ["en Galway", "de Galway"],
  "IE Luimneach": ["en Limerick", "de Limerick"],
  "IE Loch Garman": ["en Wexford", "de Wexford"],
  "IE An Muileann gCearr": ["en Mullingar", "de Mullingar"],
  "IN Bengaluru": ["Bangalore"],
  "IN Chennai": ["Madras"],
  "IN Kolkata": ["Calcutta", "de Kalkutta"],
  "IN Mumbai": ["Bombay"],
  "IN New Delhi": ["de Neu-Delhi"],
  "IR Tehran": ["de Teheran"],
  "IT Florence": ["de Florenz", "Firenze"],
  "IT Genoa": ["de Genua", "Genova"],
  "IT Milan": ["de Mailand", "Milano"],
  "IT Naples": ["de Neapel", "Napoli"],
  "IT Rome": ["de Rom", "Roma"],
  "IT Turin": ["Torino"],
  "IT Venice": ["de Venedig", "Venezia"],
  "JP Tokyo": ["de Tokio"],
  "MX Mexico City": ["de Mexiko-Stadt", "Ciudad de México"],
  "NL The Hague": ["de Den Haag"],
  "PL Gdańsk": ["de Danzig"],
  "PL Kraków": ["de Krakau", "Cracow"],
  "PL Warsaw": ["de Warschau", "Warszawa"],
  "PL Wrocław": ["de Breslau"],
  "PT Lisbon": ["de Lissabon", "Lisboa"],
  "PT Porto": ["Oporto"],
  "RO Bucharest": ["de Bukarest", "București"],
  "RS Belgrade": ["de Belgrad", "Beograd"],
  "RU Moscow": ["de Moskau"],
  "RU Saint Petersburg": ["St Petersburg", "de Sankt Petersburg"],
  "SE Göteborg": ["Gothenburg"],
  "SG Singapore": ["de Singapur"],
  "UA Kyiv": ["Kiev", "de Kiew"],
  "US New York City": ["New York", "NYC"],
  "US Washington, D.C.": ["Washington", "Washington DC"],
  "VN Ho Chi Minh City": ["Saigon"],
  "ZA Cape Town": ["de Kapstadt"],
};

/** What people call a country beyond its official names, by its code. */
export const OTHER_COUNTRY_NAMES: Readonly<Record<string, readonly string[]>> = {
  CD: ["DR Congo", "DRC", "Congo", "Kongo"],
  CG: ["Congo", "Kongo"],
  CZ: ["Czech Republic"],
  GB: ["Britain"],
  KP: ["Korea"],
  KR: ["Korea"],
  MM: ["Myanmar", "Burma", "Birma"],
  NL: ["Holland"],
  US: ["America", "Amerika"],
};

/** States that the gazetteer gives by their letters: the country, the letters and a name. They have no maps of their own. */
export const STATES = `
  US AL Alabama, US AK Alaska, US AZ Arizona, US AR Arkansas, US CA California, US CO Colorado, US CT Connecticut,
  US DE Delaware, US FL Florida, US GA Georgia, US HI Hawaii, US ID Idaho, US IL Illinois, US IN Indiana,
  US IA Iowa, US KS Kansas, US KY Kentucky, US LA Louisiana, US ME Maine, US MD Maryland, US MA Massachusetts,
  US MI Michigan, US MN Minnesota, US MS Mississippi, US MO Missouri, US MT Montana, US NE Nebraska, US NV Nevada,
  US NH New Hampshire, US NJ New Jersey, US NM New Mexico, US NY New York, US NC North Carolina, US ND North Dakota,
  US OH Ohio, US OK Oklahoma, US OR Oregon, US PA Pennsylvania, US RI Rhode Island, US SC South Carolina,
  US SD South Dakota, US TN Tennessee, US TX Texas, US UT Utah, US VT Vermont, US VA Virginia, US WA Washington,
  US WV West Virginia, US WI Wisconsin, US WY Wyoming, GB ENG England, GB SCT Scotland, GB SCT Schottland,
  GB WLS Wales, GB NIR Northern Ireland, GB NIR Nordirland`
  .split(",")
  .map((entry) => {
    const [code = "", state = "", ...words] = entry.trim().split(" ");
    return { code, state, name: words.join(" ") };
  });
