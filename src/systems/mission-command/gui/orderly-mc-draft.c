#include "orderly-mc-draft.h"

#include "orderly-command.h"

char *
orderly_mc_draft_format_turn (int turn)
{
  return turn > 0 ? g_strdup_printf ("%d", turn) : g_strdup ("");
}

/* Gives @command whatever of the draft differs from @message, and says whether anything did. */
static gboolean
put_wording (OrderlyCommand *command, const OrderlyMcDraft *draft, const OrderlyMcMessage *message)
{
  g_autofree char *turn = orderly_mc_draft_format_turn (message->not_before);
  const struct
  {
    const char *name;
    gboolean differs;
    const char *text;
  } parts[] = {
    { "text", !g_str_equal (draft->text, message->text != NULL ? message->text : ""), draft->text },
    { "stance", draft->stance != message->stance, orderly_mc_stances[draft->stance].id },
    { "intensity", draft->intensity != message->intensity,
      orderly_mc_intensities[draft->intensity].id },
    { "turn", !g_str_equal (draft->turn, turn), *draft->turn != '\0' ? draft->turn : "0" },
    { "for", draft->scope != message->scope, orderly_mc_scopes[draft->scope].id },
  };
  gboolean differs = FALSE;

  /* Only an order has more than its text. */
  for (gsize i = 0; i < (draft->kind == ORDERLY_MC_ORDER ? G_N_ELEMENTS (parts) : 1); i++)
    if (parts[i].differs)
      {
        orderly_command_put (command, parts[i].name, parts[i].text);
        differs = TRUE;
      }
  return differs;
}

static void
add_line (GStrvBuilder *lines, const OrderlyCommand *command)
{
  g_autofree char *line = orderly_command_format (command);

  g_strv_builder_add (lines, line);
}

static void
write_message (GStrvBuilder *lines, const OrderlyMcDraft *draft, const OrderlyGame *game,
               const OrderlyUnit *to)
{
  g_autoptr (OrderlyCommand) command =
      orderly_command_new (game, orderly_mc_kinds[draft->kind].id, NULL);
  const OrderlyUnit *superior = to->parent != NULL ? to->parent : to;

  orderly_command_put_thing (command, "from", game,
                             draft->from != NULL ? draft->from : &superior->thing);
  orderly_command_put_thing (command, "to", game, &to->thing);
  put_wording (command, draft, &(OrderlyMcMessage){ 0 });
  add_line (lines, command);
}

static void
write_correction (GStrvBuilder *lines, const OrderlyMcDraft *draft, const OrderlyGame *game)
{
  g_autoptr (OrderlyCommand) reword = orderly_command_new (game, "reword", NULL);
  g_autoptr (OrderlyCommand) readdress = orderly_command_new (game, "readdress", NULL);

  orderly_command_put_number (reword, "message", draft->corrected->number);
  if (put_wording (reword, draft, draft->corrected))
    add_line (lines, reword);

  orderly_command_put_number (readdress, "message", draft->corrected->number);
  orderly_command_put_thing (readdress, "to", game, draft->addressees->pdata[0]);
  if (draft->addressees->pdata[0] != draft->corrected->to)
    add_line (lines, readdress);
}

GStrv
orderly_mc_draft_write_commands (const OrderlyMcDraft *draft, const OrderlyGame *game)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  if (draft->corrected != NULL)
    write_correction (lines, draft, game);
  else
    for (guint i = 0; i < draft->addressees->len; i++)
      write_message (lines, draft, game, draft->addressees->pdata[i]);
  return g_strv_builder_end (lines);
}
