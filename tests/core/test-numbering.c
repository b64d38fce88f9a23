/* The names that copies get. */

#include "orderly-numbering.h"
#include "test-files.h"

static void
test_next_names (void)
{
  static const struct
  {
    const char *name;
    const char *next;
    gboolean is_element;
    const char *parent;
  } cases[] = {
    { "A Company", "B Company" },
    { "C Company", "D Company" },
    { "I Company", "J Company" },
    { "L Detachment", "M Detachment" },
    { "Z Company", "Z Company 2" },
    { "٤0", "٤0 2" },
    { "Zug ４", "Zug ４ 2" },
    { "Company A", "Company B" },
    { "Combat Command A", "Combat Command B" },
    { "\"A\" Sqn <HQ> & 4/7 RDG", "\"B\" Sqn <HQ> & 4/7 RDG" },
    { "1st Battalion", "2nd Battalion" },
    { "2nd Battalion, 22nd Infantry", "3rd Battalion, 22nd Infantry" },
    { "10th Hussars", "11th Hussars" },
    { "20th Maine", "21st Maine" },
    { "111th Foot", "112th Foot" },
    { "1ST BATTALION", "2ND BATTALION" },
    { "1er Bataillon", "2e Bataillon" },
    { "1re Compagnie", "2e Compagnie" },
    { "1ère Compagnie", "2e Compagnie" },
    { "1ᵉʳ Régiment", "2ᵉ Régiment" },
    { "2ème Escadron", "3ème Escadron" },
    { "2nd Bataillon", "3e Bataillon" },
    { "2nde Section", "3e Section" },
    { "20e Bataillon, 3e Régiment", "21e Bataillon, 3e Régiment" },
    { "Ier Corps", "IIe Corps" },
    { "IIIe Corps", "IVe Corps" },
    { "Le Havre", "Le Havre 2" },
    { "Garde du 1er Corps", "Garde du 2e Corps" },
    { "1ª Compañía", "2ª Compañía" },
    { "Stab 1. Bataillon", "Stab 2. Bataillon" },
    { "1. Kompanie", "2. Kompanie" },
    { "1. Zug", "2. Zug", FALSE, "1. Kompanie" },
    { "1st Company", "2nd Company", FALSE, "1st Battalion" },
    { "2/506", "3/506" },
    { "First Army", "Second Army" },
    { "Twelfth Army", "Twelfth Army 2" },
    { "I Corps", "II Corps" },
    { "III Corps", "IV Corps" },
    { "V Corps", "VI Corps" },
    { "XXXIX Korps", "XL Korps" },
    { "I./Grenadier-Regiment 916", "II./Grenadier-Regiment 916" },
    { "Regiment 916", "Regiment 917" },
    { "Gruppe II", "Gruppe III" },
    { "Section 3", "Section 4" },
    { "No. 1 Troop", "No. 2 Troop" },
    { "Tank 09", "Tank 10", TRUE },
    { "Рота", "Рота 2" },
    { "1 рота", "2 рота" },
    { "A3", "A4", TRUE, "A Company" },
    { "A PIAT", "A PIAT 2", TRUE, "A Company" },
    { "1. Kp HQ", "1. Kp HQ 2", TRUE, "1. Kompanie" },
    { "1. Kp Rifles 3", "1. Kp Rifles 4", TRUE, "1. Kompanie" },
    { "Panzer IV", "Panzer IV 2", TRUE },
    { "Panther G", "Panther G 2", TRUE },
    { "3-inch mortar", "3-inch mortar 2", TRUE },
    { "8 cm mortar", "8 cm mortar 2", TRUE },
    { "7.5 cm PaK", "7.5 cm PaK 2", TRUE },
    { "T-34", "T-34 2", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (OrderlyNumbering) numbering = orderly_numbering_new (cases[i].parent);
      g_autofree char *next =
          orderly_numbering_take_next (numbering, cases[i].name, !cases[i].is_element);

      g_assert_cmpstr (next, ==, cases[i].next);
    }
}

static void
test_taken_names_are_skipped (void)
{
  g_autoptr (OrderlyNumbering) numbering = orderly_numbering_new (NULL);
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  g_autofree char *french = NULL;

  g_assert_true (orderly_numbering_take (numbering, "b company"));
  g_assert_true (orderly_numbering_take (numbering, "D Company"));
  g_assert_false (orderly_numbering_take (numbering, "D  COMPANY"));
  first = orderly_numbering_take_next (numbering, "A Company", TRUE);
  second = orderly_numbering_take_next (numbering, "A Company", TRUE);
  g_assert_cmpstr (first, ==, "C Company");
  g_assert_cmpstr (second, ==, "E Company");

  orderly_numbering_take (numbering, "2ème Compagnie");
  french = orderly_numbering_take_next (numbering, "1ère Compagnie", TRUE);
  g_assert_cmpstr (french, ==, "3e Compagnie");
}

static void
test_names_within_a_copy (void)
{
  static const struct
  {
    const char *old_top;
    const char *new_top;
    const char *name;
    const char *wanted;
    gboolean is_unit;
  } cases[] = {
    { "A Company", "E Company", "A1", "E1" },
    { "A Company", "E Company", "A HQ", "E HQ" },
    { "A Company", "E Company", "Assault team", "Assault team" },
    { "A Company", "Baker", "A Company net", "Baker net" },
    { "A Company", "Baker", "A1", "A1" },
    { "Company A", "Company B", "A2", "B2" },
    { "A Battery", "B Battery", "A Troop", "A Troop", TRUE },
    { "1. Kompanie", "4. Kompanie", "1. Kp HQ", "4. Kp HQ" },
    { "1. Kompanie", "4. Kompanie", "1. Zug", "1. Zug", TRUE },
    { "1st Battalion", "2nd Battalion", "1st Bn HQ", "2nd Bn HQ" },
    { "1st Battalion", "2nd Battalion", "1st Company", "1st Company", TRUE },
    { "Section 1", "Section 2", "Section 12", "Section 12" },
    { "I Corps", "II Corps", "I Corps Artillery", "II Corps Artillery", TRUE },
    { "I Corps", "II Corps", "II Brigade", "II Brigade", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = orderly_numbering_follow (cases[i].name, cases[i].is_unit,
                                                        cases[i].old_top, cases[i].new_top);

      g_assert_cmpstr (name, ==, cases[i].wanted);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/numbering/next-names", test_next_names);
  g_test_add_func ("/numbering/taken-names-are-skipped", test_taken_names_are_skipped);
  g_test_add_func ("/numbering/names-within-a-copy", test_names_within_a_copy);
  return g_test_run ();
}
