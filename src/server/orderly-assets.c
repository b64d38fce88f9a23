#include "orderly-assets.h"

#include "orderly-locale.h"
#include "orderly-symbol.h"
#include "orderly-web-resources.h"
#include "orderly-writer.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>

#define FOLDER "/org/orderly/Orderly/web"
#define SYMBOL_HEIGHT 20

static const struct
{
  const char *suffix;
  const char *type;
} types[] = {
  { ".html", "text/html; charset=utf-8" },
  { ".css", "text/css; charset=utf-8" },
  { ".js", "text/javascript; charset=utf-8" },
  { ".svg", "image/svg+xml" },
};

static GBytes *
find_file (const char *name)
{
  g_autofree char *path = g_strconcat (FOLDER "/", name, NULL);

  return g_resource_lookup_data (orderly_web_get_resource (), path, 0, NULL);
}

/* Words */

static void
write_words_of (const char *script, OrderlyWriter *writer)
{
  g_autoptr (GBytes) source = find_file (script);
  g_autoptr (GRegex) call = g_regex_new ("\\b_\\(\\s*\"([^\"]+)\"", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (call, g_bytes_get_data (source, NULL), 0, &match);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *english = g_match_info_fetch (match, 1);

      orderly_writer_text (writer, english, _ (english));
    }
}

static void
answer_words (OrderlyExchange *exchange)
{
  g_auto (GStrv) names =
      g_resource_enumerate_children (orderly_web_get_resource (), FOLDER, 0, NULL);
  OrderlyWriter *writer = orderly_writer_new ();

  orderly_locale_speak (orderly_exchange_get_language (exchange));
  orderly_writer_text (writer, "language", orderly_locale_get_code ());
  orderly_writer_open_object (writer, "words");
  for (int i = 0; names[i] != NULL; i++)
    if (g_str_has_suffix (names[i], ".js"))
      write_words_of (names[i], writer);
  orderly_writer_close_object (writer);
  orderly_locale_speak (NULL);
  orderly_exchange_answer_json (exchange, ORDERLY_HTTP_OK, orderly_writer_finish_line (writer));
}

/* Symbols */

char *
orderly_assets_name_symbol (const OrderlySymbol *symbol)
{
  return g_strdup_printf ("%c%c%c", 'a' + symbol->arm, 'a' + symbol->echelon,
                          'a' + (symbol->is_headquarters != FALSE));
}

static cairo_status_t
append_svg (void *svg, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (svg, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static gboolean
is_letter_below (char letter, int count)
{
  return letter >= 'a' && letter < 'a' + count;
}

/* NULL if @name is none of theirs. */
static GBytes *
draw_symbol (const char *name)
{
  GByteArray *svg = NULL;
  cairo_surface_t *surface = NULL;
  cairo_t *cr = NULL;

  if (!is_letter_below (name[0], ORDERLY_N_ARMS)
      || !is_letter_below (name[1], ORDERLY_ECHELON_CAVALRY_CORPS + 1)
      || !is_letter_below (name[2], 2) || !g_str_equal (name + 3, ".svg"))
    return NULL;

  svg = g_byte_array_new ();
  surface =
      cairo_svg_surface_create_for_stream (append_svg, svg, ORDERLY_SYMBOL_ASPECT * SYMBOL_HEIGHT,
                                           ORDERLY_SYMBOL_ASPECT * SYMBOL_HEIGHT);
  cr = cairo_create (surface);
  orderly_symbol_draw (cr, &(OrderlySymbol){ name[0] - 'a', name[1] - 'a', name[2] - 'a' }, 0, 0,
                       SYMBOL_HEIGHT);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (svg);
}

void
orderly_assets_answer (OrderlyExchange *exchange)
{
  const char *path = orderly_exchange_get_path (exchange);
  const char *name = g_str_equal (path, "/") ? "index.html" : path + (*path == '/');
  g_autoptr (GBytes) bytes = g_str_has_prefix (name, "symbols/")
                                 ? draw_symbol (name + strlen ("symbols/"))
                                 : find_file (name);

  if (g_str_equal (name, "words.json"))
    {
      answer_words (exchange);
      return;
    }
  for (gsize i = 0; bytes != NULL && i < G_N_ELEMENTS (types); i++)
    if (g_str_has_suffix (name, types[i].suffix))
      {
        orderly_exchange_answer (exchange, ORDERLY_HTTP_OK, types[i].type, bytes);
        return;
      }
  orderly_exchange_refuse (exchange, ORDERLY_HTTP_NOT_FOUND, N_ ("There is no such page"));
}
