#include "orderly-lexicon.h"

#define LONGEST_TEXT 400
#define SHORTEST_BEGINNING 4
#define SHORTEST_ENDING 5

/* Room for a simplified text. Each byte of the original gives at most one character. */
typedef char Words[4 * LONGEST_TEXT + 1];

typedef enum
{
  PLURAL = 1 << 0,
  GERMAN = 1 << 1,
  LEADER = 1 << 2,
  SIDE = 1 << 3,
  BESIDE_SIDE = 1 << 4,
  WEAK = 1 << 5, /* any other word for an arm beats it */
} Flags;

typedef struct
{
  const char *words;
  OrderlySize size;
  OrderlyArm arm;
  Flags flags;
} Sense;

static const Sense senses[] = {
  { "armygroup heeresgruppe", ORDERLY_SIZE_ARMY_GROUP },
  { "army armee", ORDERLY_SIZE_ARMY },
  { "wing flugel aile", ORDERLY_SIZE_WING },
  { "corps korps", ORDERLY_SIZE_CORPS },
  { "division div", ORDERLY_SIZE_DIVISION },
  { "divisions divisionen", ORDERLY_SIZE_DIVISION, .flags = PLURAL },
  { "brigade bde brig", ORDERLY_SIZE_BRIGADE },
  { "brigades brigaden", ORDERLY_SIZE_BRIGADE, .flags = PLURAL },
  { "regiment regt rgt", ORDERLY_SIZE_REGIMENT },
  { "regiments regimenter", ORDERLY_SIZE_REGIMENT, .flags = PLURAL },
  { "battlegroup kampfgruppe taskforce groupement detachment", ORDERLY_SIZE_BATTLEGROUP },
  { "battalion batallion bn btn", ORDERLY_SIZE_BATTALION },
  { "bataillon btl abteilung abt", ORDERLY_SIZE_BATTALION, .flags = GERMAN },
  { "battalions bataillons bataillone", ORDERLY_SIZE_BATTALION, .flags = PLURAL },
  { "company coy co compagnie cie squadron sqn escadron", ORDERLY_SIZE_COMPANY },
  { "kompanie kp schwadron", ORDERLY_SIZE_COMPANY, .flags = GERMAN },
  { "battery bty", ORDERLY_SIZE_COMPANY, ORDERLY_ARM_ARTILLERY, WEAK },
  { "batterie", ORDERLY_SIZE_COMPANY, ORDERLY_ARM_ARTILLERY, WEAK | GERMAN },
  { "companies coys compagnies kompanien squadrons batteries", ORDERLY_SIZE_COMPANY,
    .flags = PLURAL },
  { "platoon plt pl troop tp peloton flight", ORDERLY_SIZE_PLATOON },
  { "zug", ORDERLY_SIZE_PLATOON, .flags = GERMAN },
  { "platoons pelotons zuge", ORDERLY_SIZE_PLATOON, .flags = PLURAL },
  { "section squad team groupe", ORDERLY_SIZE_SECTION },
  { "gruppe trupp", ORDERLY_SIZE_SECTION, .flags = GERMAN },
  { "sections squads teams gruppen", ORDERLY_SIZE_SECTION, .flags = PLURAL },

  { "infantry inf rifle rifles riflemen foot grenadier grenadiers grenadiere panzergrenadier "
    "panzergrenadiere fusiliers infanterie schutzen jager integrated coherent assault bare militia "
    "paratroops smg spearmen archers",
    .arm = ORDERLY_ARM_INFANTRY, .flags = WEAK },
  { "cavalry cav horse hussars dragoons lancers cuirassiers kavallerie reiter cavalerie knights "
    "rider riders mounted",
    .arm = ORDERLY_ARM_CAVALRY, .flags = WEAK },
  { "tank tanks armour armor armoured armored afv afvs panzer pz pzkpfw char chars blinde blindes "
    "sherman shermans churchill cromwell stuart firefly tiger tigers panther panthers stug "
    "halftrack halftracks carrier carriers sdkfz vehicle",
    .arm = ORDERLY_ARM_ARMOUR, .flags = WEAK },
  { "artillery arty artillerie howitzer howitzers haubitze obusier cannon cannons",
    .arm = ORDERLY_ARM_ARTILLERY },
  { "gun guns pdr pounder geschutz canon canons", .arm = ORDERLY_ARM_ARTILLERY, .flags = WEAK },
  { "support mortar mortars mg mgs lmg lmgs mmg mmgs hmg hmgs machine vickers bren piat bazooka "
    "panzerschreck anti antitank pak flak granatwerfer morser mortier mortiers mitrailleuse",
    .arm = ORDERLY_ARM_SUPPORT },
  { "engineer engineers pioneer pioneers sapper sappers pionier pioniere genie",
    .arm = ORDERLY_ARM_ENGINEER },
  { "observer observers foo fo sniper snipers scout scouts beobachter observateur",
    .arm = ORDERLY_ARM_OBSERVER },
  { "transport truck trucks lorry lorries jeep jeeps wagon wagons supply lkw camion camions",
    .arm = ORDERLY_ARM_TRANSPORT },
  { "aircraft air fighter fighters bomber bombers helicopter helicopters flyer flugzeug avion "
    "avions",
    .arm = ORDERLY_ARM_AIR },

  { "hq headquarters command commander leader general officer hero character warlord cinc oc stab "
    "fuhrer kommandeur chef commandant qg pc",
    .flags = LEADER },
  { "blue red blau rot bleu rouge blufor opfor redfor allies allied alliierte axis achse axe "
    "attacker "
    "attackers attacking defender defenders defending angreifer verteidiger attaquant defenseur "
    "friendly enemy british briten britanniques german germans germany deutsche deutsch allemands "
    "american americans amerikaner americains us usa french france francais franzosen soviet "
    "soviets "
    "russian russians italian italians japanese canadian canadians polish prussian prussians "
    "austrian "
    "austrians spanish union federal confederate confederates confederacy csa nato good evil",
    .flags = SIDE },
  { "force forces side troops the seite partei krafte truppen camp les die", .flags = BESIDE_SIDE },
};

static GHashTable *
get_dictionary (void)
{
  static gsize is_ready;
  static GHashTable *dictionary;

  if (g_once_init_enter (&is_ready))
    {
      dictionary = g_hash_table_new (g_str_hash, g_str_equal);
      for (gsize i = 0; i < G_N_ELEMENTS (senses); i++)
        {
          g_autofree char **words = g_strsplit (senses[i].words, " ", -1);

          for (int word = 0; words[word] != NULL; word++)
            g_hash_table_insert (dictionary, words[word], (Sense *)&senses[i]);
        }
      g_once_init_leave (&is_ready, TRUE);
    }
  return dictionary;
}

/* 0 for a mark, which belongs to the letter before it, and a space for all that parts words. */
static gunichar
simplify_character (const char *text)
{
  gunichar c = 0;

  if ((guchar)*text < 0x80)
    return g_ascii_isalnum (*text) ? (gunichar)g_ascii_tolower (*text) : ' ';
  g_unichar_fully_decompose (g_utf8_get_char (text), TRUE, &c, 1);
  if (g_unichar_ismark (c))
    return 0;
  return g_unichar_isalnum (c) ? g_unichar_tolower (c) : ' ';
}

static void
simplify (const char *text, Words words)
{
  char *to = words;

  for (const char *p = text; *p != '\0' && p - text < LONGEST_TEXT; p = g_utf8_next_char (p))
    {
      gunichar c = simplify_character (p);

      if (c >= 0x80)
        to += g_unichar_to_utf8 (c, to);
      else if (c > ' ' || (c == ' ' && to > words && to[-1] != ' '))
        *to++ = (char)c;
    }
  to -= to > words && to[-1] == ' ';
  *to = '\0';
}

/* Its words in lower case and without accents, with a space between. */
char *
orderly_lexicon_simplify (const char *text)
{
  Words words;

  simplify (text, words);
  return g_strdup (words);
}

/* @words has a space between each. */
gboolean
orderly_lexicon_is_among (const char *words, const char *word)
{
  gsize length = strlen (word);

  for (const char *p = words; length > 0 && (p = strstr (p, word)) != NULL; p++)
    if ((p == words || p[-1] == ' ') && (p[length] == ' ' || p[length] == '\0'))
      return strchr (word, ' ') == NULL;
  return FALSE;
}

/* Whether @text begins with a word that makes a calibre or a weight of the number before it. */
gboolean
orderly_lexicon_is_calibre (const char *text)
{
  g_autofree char *words = orderly_lexicon_simplify (text);

  words[strcspn (words, " ")] = '\0';
  return orderly_lexicon_is_among ("mm cm pdr pdrs pounder pounders lb inch in ton tonne cwt cal",
                                   words);
}

/* German joins its words, and the last says what the thing is: Panzergrenadierkompanie. */
static const Sense *
look_up_ending (const char *word)
{
  gsize length = strlen (word);

  for (gsize start = SHORTEST_BEGINNING; start < length; start++)
    {
      const Sense *sense = length - start >= SHORTEST_ENDING || g_str_equal (word + start, "zug")
                               ? g_hash_table_lookup (get_dictionary (), word + start)
                               : NULL;

      if (sense != NULL && sense->size != ORDERLY_SIZE_UNKNOWN)
        return sense;
    }
  return NULL;
}

static OrderlyEchelon
get_echelon (OrderlySize size, OrderlyArm arm)
{
  static const OrderlyEchelon echelons[ORDERLY_SIZE_SECTION + 1] = {
    [ORDERLY_SIZE_ARMY] = ORDERLY_ECHELON_ARMY,
    [ORDERLY_SIZE_CORPS] = ORDERLY_ECHELON_CORPS,
    [ORDERLY_SIZE_DIVISION] = ORDERLY_ECHELON_DIVISION,
    [ORDERLY_SIZE_BRIGADE] = ORDERLY_ECHELON_BRIGADE,
    [ORDERLY_SIZE_REGIMENT] = ORDERLY_ECHELON_REGIMENT,
    [ORDERLY_SIZE_BATTALION] = ORDERLY_ECHELON_BATTALION,
    [ORDERLY_SIZE_COMPANY] = ORDERLY_ECHELON_COMPANY,
    [ORDERLY_SIZE_PLATOON] = ORDERLY_ECHELON_PLATOON,
  };

  return size == ORDERLY_SIZE_CORPS && arm == ORDERLY_ARM_CAVALRY ? ORDERLY_ECHELON_CAVALRY_CORPS
                                                                  : echelons[size];
}

typedef struct
{
  OrderlyMeaning meaning;
  gboolean has_firm_arm;
  int n_side_words;
} Reading;

/* Of two formations the smaller counts, as in “A Company, 5th Battalion”. */
static void
read_word (Reading *reading, const char *word)
{
  OrderlyMeaning *meaning = &reading->meaning;
  const Sense *whole = g_hash_table_lookup (get_dictionary (), word);
  const Sense *sense = whole != NULL ? whole : look_up_ending (word);

  meaning->n_words++;
  if (sense == NULL)
    return;
  if (sense->size > meaning->size)
    {
      meaning->size = sense->size;
      meaning->is_plural = (sense->flags & PLURAL) != 0;
      meaning->is_compound = whole == NULL;
      meaning->is_german = (sense->flags & GERMAN) != 0 || meaning->is_compound;
    }
  if (sense->arm != ORDERLY_ARM_NONE && !reading->has_firm_arm
      && (meaning->arm == ORDERLY_ARM_NONE || !(sense->flags & WEAK)))
    {
      meaning->arm = sense->arm;
      reading->has_firm_arm = !(sense->flags & WEAK);
    }
  meaning->is_leader |= (sense->flags & LEADER) != 0;
  meaning->is_side |= (sense->flags & SIDE) != 0;
  reading->n_side_words += (sense->flags & (SIDE | BESIDE_SIDE)) != 0;
}

/* @text may be NULL. */
OrderlyMeaning
orderly_lexicon_read (const char *text)
{
  Reading reading = { 0 };
  Words words;

  /* In capitals and alone, it is the commanding officer and no company. */
  if (g_strcmp0 (text, "CO") == 0)
    return (OrderlyMeaning){ .is_leader = TRUE, .n_words = 1 };

  simplify (text != NULL ? text : "", words);
  for (char *word = words, *next = NULL; *word != '\0'; word = next)
    {
      char *end = word + strcspn (word, " ");

      next = end + (*end == ' ');
      *end = '\0';
      read_word (&reading, word);
    }

  reading.meaning.is_side &= reading.n_side_words == reading.meaning.n_words;
  reading.meaning.echelon = get_echelon (reading.meaning.size, reading.meaning.arm);
  return reading.meaning;
}

/* Whether a roster's category, simplified, holds settings rather than troops. */
gboolean
orderly_lexicon_is_roster_setting (const char *words)
{
  return orderly_lexicon_is_among ("configuration stratagems misc allegiance options", words)
         || g_str_has_suffix (words, " options");
}
