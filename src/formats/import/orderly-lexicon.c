#include "orderly-lexicon.h"

#define LONGEST_TEXT 400
#define SHORTEST_BEGINNING 4
#define SHORTEST_ENDING 5

/* Room for a simplified text. Each byte of the original gives at most one character. */
typedef char Words[4 * LONGEST_TEXT + 1];

typedef enum
{
  PLURAL = 1 << 0,
  RANK = 1 << 1, /* a leader, unless a formation is named after them */
  LEADER = 1 << 2,
  SIDE = 1 << 3,
  BESIDE_SIDE = 1 << 4,
  WEAK = 1 << 5, /* any other word for an arm beats it */
  TOTAL = 1 << 6,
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
  { "regiments regts regimenter", ORDERLY_SIZE_REGIMENT, .flags = PLURAL },
  { "battlegroup kampfgruppe taskforce groupement detachment", ORDERLY_SIZE_BATTLEGROUP },
  { "battalion batallion bn btn bataillon btl abteilung abt", ORDERLY_SIZE_BATTALION },
  { "battalions bns btns bataillons bataillone", ORDERLY_SIZE_BATTALION, .flags = PLURAL },
  { "company coy co compagnie cie squadron sqn escadron kompanie kp schwadron",
    ORDERLY_SIZE_COMPANY },
  { "battery bty batterie", ORDERLY_SIZE_COMPANY, ORDERLY_ARM_ARTILLERY, WEAK },
  { "companies coys compagnies kompanien squadrons sqns batteries", ORDERLY_SIZE_COMPANY,
    .flags = PLURAL },
  { "platoon plt pl troop tp peloton flight zug", ORDERLY_SIZE_PLATOON },
  { "platoons pelotons zuge", ORDERLY_SIZE_PLATOON, .flags = PLURAL },
  { "section squad team groupe gruppe trupp", ORDERLY_SIZE_SECTION },
  { "sections squads teams gruppen", ORDERLY_SIZE_SECTION, .flags = PLURAL },

  { "infantry inf rifle rifles riflemen foot grenadier grenadiers grenadiere panzergrenadier "
    "panzergrenadiere fusiliers infanterie schutzen jager integrated coherent assault bare militia "
    "paratroops smg spearmen archers",
    .arm = ORDERLY_ARM_INFANTRY, .flags = WEAK },
  { "cavalry cav horse hussars dragoons lancers cuirassiers kavallerie reiter cavalerie knights "
    "rider riders mounted",
    .arm = ORDERLY_ARM_CAVALRY, .flags = WEAK },
  { "armour armor armoured armored afv afvs panzer pz char chars blinde blindes vehicle",
    .arm = ORDERLY_ARM_ARMOUR, .flags = WEAK },
  { "artillery arty art artillerie cannon cannons canon canons", .arm = ORDERLY_ARM_ARTILLERY },
  { "support mg mgs morser", .arm = ORDERLY_ARM_SUPPORT },
  { "engineer engineers pioneer pioneers sapper sappers pionier pioniere genie",
    .arm = ORDERLY_ARM_ENGINEER },
  { "fo sniper snipers scout scouts", .arm = ORDERLY_ARM_OBSERVER },
  { "transport wagon wagons supply", .arm = ORDERLY_ARM_TRANSPORT },
  { "aircraft air fighter fighters bomber bombers helicopter helicopters flyer flugzeug avion "
    "avions",
    .arm = ORDERLY_ARM_AIR },

  { "hq headquarters command commander leader officer hero heroes lords character characters "
    "warlord cinc oc 2ic stab "
    "fuhrer kommandeur chef commandant qg pc",
    .flags = LEADER },
  { "general gen marshal brigadier colonel col major captain capt lieutenant oberst hauptmann "
    "leutnant",
    .flags = RANK },
  { "blue red blau rot bleu rouge blufor opfor redfor allies allied alliierte axis achse axe "
    "attacker attackers attacking defender defenders defending angreifer verteidiger attaquant "
    "defenseur friendly enemy good evil union federal federals confederate confederates "
    "confederacy "
    "csa nato british britain brits briten britanniques uk english german germans germany deutsche "
    "deutsch allemands wehrmacht american americans amerikaner americains us usa french france "
    "francais franzosen soviet soviets ussr russian russians russia italian italians italy "
    "japanese "
    "japan canadian canadians polish poles poland prussian prussians prussia austrian austrians "
    "austria spanish portuguese dutch belgian belgians finnish finns swedish swedes hungarian "
    "hungarians romanian romanians greek greeks australian australians chinese turkish turks "
    "ottoman "
    "ottomans royalist royalists parliamentarian parliamentarians roman romans",
    .flags = SIDE },
  { "force forces side troops the my list oob orbat order of battle seite partei krafte truppen "
    "camp les die",
    .flags = BESIDE_SIDE },
  { "total totals cost subtotal sum summe gesamt totaux", .flags = TOTAL },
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
simplify (const char *text, gsize length, Words words)
{
  char *to = words;

  *to = '\0';
  for (const char *p = text; (gsize)(p - text) < MIN (length, LONGEST_TEXT) && *p != '\0';
       p = g_utf8_next_char (p))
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

  simplify (text, G_MAXSIZE, words);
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
  Flags flags;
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
    }
  if (sense->arm != ORDERLY_ARM_NONE && !reading->has_firm_arm
      && (meaning->arm == ORDERLY_ARM_NONE || !(sense->flags & WEAK)))
    {
      meaning->arm = sense->arm;
      reading->has_firm_arm = !(sense->flags & WEAK);
    }
  reading->flags |= sense->flags;
  reading->n_side_words +=
      (sense->flags & (SIDE | BESIDE_SIDE)) != 0 || sense->size == ORDERLY_SIZE_ARMY;
}

static OrderlyMeaning
read_phrase (const char *text, gsize length)
{
  Reading reading = { 0 };
  OrderlyMeaning *meaning = &reading.meaning;
  Words words;

  simplify (text, length, words);
  meaning->equipment = orderly_equipment_find (words);
  for (char *word = words, *next = NULL; *word != '\0'; word = next)
    {
      char *end = word + strcspn (word, " ");

      next = end + (*end == ' ');
      *end = '\0';
      /* “Brig. Gen.” is no brigade. */
      if (!g_str_equal (word, "brig") || !g_str_has_prefix (next, "gen"))
        read_word (&reading, word);
    }

  /* “Stuart Cavalry Corps” and “Crusader knights” have no tanks. */
  if (meaning->equipment != NULL && meaning->equipment->arm == ORDERLY_ARM_ARMOUR
      && meaning->arm == ORDERLY_ARM_CAVALRY)
    meaning->equipment = NULL;
  if (meaning->equipment != NULL)
    meaning->arm = meaning->equipment->arm;
  meaning->is_leader =
      (reading.flags & LEADER) || ((reading.flags & RANK) && meaning->size == ORDERLY_SIZE_UNKNOWN);
  meaning->mentions_side = (reading.flags & SIDE) != 0;
  meaning->is_side = meaning->mentions_side && reading.n_side_words == meaning->n_words;
  meaning->is_total = (reading.flags & TOTAL) != 0;
  return *meaning;
}

/* The length of what comes before any bracket, colon, comma, dash or “with”. */
gsize
orderly_lexicon_measure_head (const char *text)
{
  const char *p = text + strspn (text, "([");

  for (; *(p += strcspn (p, " ([:,")) == ' '; p++)
    if (strncmp (p, " - ", 3) == 0 || strncmp (p, " – ", 5) == 0 || strncmp (p, " — ", 5) == 0
        || strncmp (p, " with ", 6) == 0)
      break;
  return (gsize)(p - text);
}

/* @mark is what parts them. */
static void
add_rest (OrderlyMeaning *head, OrderlyMeaning rest, char mark)
{
  head->n_words += rest.n_words;
  head->mentions_side |= rest.mentions_side;
  head->is_side &= rest.size == ORDERLY_SIZE_UNKNOWN || rest.is_leader;
  head->is_leader |= rest.is_leader && head->size == ORDERLY_SIZE_UNKNOWN && !head->is_side
                     && mark != ' ' && mark != ':';
  if (!rest.is_plural && !rest.is_leader && rest.size > head->size
      && rest.size < ORDERLY_SIZE_SECTION
      && (head->size == ORDERLY_SIZE_UNKNOWN ? head->equipment == NULL && !head->is_leader
                                             : mark == ','))
    head->size = rest.size;
  if (head->arm == ORDERLY_ARM_NONE)
    {
      head->arm = rest.arm;
      head->equipment = rest.equipment;
    }
}

/* The head of a name says what it is, and the rest only fills in what the head leaves open: “1st
 * Division – General Foy” is no leader, and “Tank, with a long gun” no gun. @text may be NULL. */
OrderlyMeaning
orderly_lexicon_read (const char *text)
{
  gsize length = text != NULL ? orderly_lexicon_measure_head (text) : 0;
  OrderlyMeaning head = text != NULL ? read_phrase (text, length) : (OrderlyMeaning){ 0 };

  /* In capitals and alone, it is the commanding officer and no company. */
  if (length >= 2 && strncmp (text, "CO", 2) == 0 && head.n_words == 1
      && !g_ascii_isalpha (text[2]))
    head = (OrderlyMeaning){ .is_leader = TRUE, .n_words = 1 };
  if (text != NULL && text[length] != '\0')
    add_rest (&head, read_phrase (text + length, G_MAXSIZE), text[length]);

  head.echelon = get_echelon (head.size, head.arm);
  return head;
}

/* Whether a roster's category, simplified, holds settings rather than troops. */
gboolean
orderly_lexicon_is_roster_setting (const char *words)
{
  return orderly_lexicon_is_among ("configuration stratagems misc allegiance options", words)
         || g_str_has_suffix (words, " options");
}
