// Text on the screen. What does not fit shrinks as far as SMALLEST_TEXT, then ends in "…".
#pragma once
#include "game/ui/ui.h"

// One line, in the middle of the box's height. Returns its width.
float draw_text(Ui *ui, Box box, Style style, const char *text);
__attribute__((format(printf, 4, 5))) float draw_textf(Ui *ui, Box box, Style style,
                                                       const char *format, ...);
float text_width(Ui *ui, Style style, const char *text);

// Wrapped lines from the top of the box; a height of 0 sets no limit. Returns the height used.
float draw_paragraph(Ui *ui, Box box, Style style, const char *text);
float paragraph_height(Ui *ui, float width, Style style, const char *text);
// Draws a paragraph at the top of `rest`, and takes its height and a gap off `rest`.
void flow_paragraph(Ui *ui, Box *rest, Style style, const char *text, float gap);
