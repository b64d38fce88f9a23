#pragma once

void orderly_locale_init (void);
