// Generated from shared/text/draw-text.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/spec/limits.h"
#include "generated/text/font.h"
#include "generated/text/utf8.h"
#include "generated/text/wrap.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kEllipsis = 0x2026;

// Where text goes, from the top left of its first line, and how wide it may be.
struct Pen {
  int32_t left;
  int32_t top;
  int32_t width;
  int32_t colour;
};

inline void drawLine(
    Canvas& canvas, const Font& font, Span<const uint8_t> text, const TextLine& line, const Pen& pen, int32_t top) {
  int32_t left = pen.left;
  for (int32_t at = line.from; at < line.to; at = afterCharacter(text, at)) {
    const int32_t glyph = glyphFor(font, characterAt(text, at));
    drawGlyph(canvas, font, glyph, left, top, pen.colour);
    left += glyphWidth(font, glyph);
  }
}

// The rest of a text on one line. If it is too long, it ends in an ellipsis.
inline void drawRest(
    Canvas& canvas, const Font& font, Span<const uint8_t> text, int32_t from, const Pen& pen, int32_t top) {
  const TextLine whole = lineFrom(font, text, from, pen.width, false);
  if (whole.next >= text.length()) {
    drawLine(canvas, font, text, whole, pen, top);
    return;
  }
  const int32_t ellipsis = glyphFor(font, kEllipsis);
  const TextLine line = lineFrom(font, text, from, pen.width - glyphWidth(font, ellipsis), false);
  drawLine(canvas, font, text, line, pen, top);
  drawGlyph(canvas, font, ellipsis, pen.left + line.width, top, pen.colour);
}

// One line, which ends in an ellipsis if the text is too long.
inline void drawLabel(Canvas& canvas, const Font& font, Span<const uint8_t> text, const Pen& pen) {
  drawRest(canvas, font, text, 0, pen, pen.top);
}

// Where the longest end of a line begins that is no wider than `room`.
inline int32_t startOfTail(const Font& font, Span<const uint8_t> text, int32_t room) {
  const TextLine textLine = lineFrom(font, text, 0, kLargestInteger, false);
  int32_t width = textLine.width;
  int32_t at = 0;
  for (; at < text.length() && width > room; at = afterCharacter(text, at))
    width -= glyphWidth(font, glyphFor(font, characterAt(text, at)));
  return at;
}

// One line, which loses its middle if it is too long, since names that begin alike often differ at their end.
inline void drawName(Canvas& canvas, const Font& font, Span<const uint8_t> text, const Pen& pen) {
  const TextLine whole = lineFrom(font, text, 0, kLargestInteger, false);
  if (whole.width <= pen.width || whole.next < text.length()) {
    drawLabel(canvas, font, text, pen);
    return;
  }
  const int32_t ellipsis = glyphFor(font, kEllipsis);
  const int32_t room = pen.width - glyphWidth(font, ellipsis);
  const TextLine head = lineFrom(font, text, 0, room * 2 / 5, false);
  const TextLine tail = lineFrom(font, text, startOfTail(font, text, room - head.width), kLargestInteger, false);
  const int32_t tailLeft = pen.left + head.width + glyphWidth(font, ellipsis);
  drawLine(canvas, font, text, head, pen, pen.top);
  drawGlyph(canvas, font, ellipsis, pen.left + head.width, pen.top, pen.colour);
  drawLine(canvas, font, text, tail, Pen{/*left=*/tailLeft, pen.top, tail.width, pen.colour}, pen.top);
}

inline int32_t labelWidth(const Font& font, Span<const uint8_t> text, int32_t maxWidth) {
  const TextLine line = lineFrom(font, text, 0, maxWidth, false);
  return line.next < text.length() ? maxWidth : line.width;
}

// A hook that says that a word goes on in the next line. In a command, a cut must not pass for a space.
inline void drawCutMark(Canvas& canvas, int32_t left, int32_t top, int32_t colour) {
  fillBox(canvas, left + 1, top + 9, 1, 4, colour);
  fillBox(canvas, left - 3, top + 13, 5, 1, colour);
}

// Draws `count` lines of a wrapped text, after skipping some. Returns where it stopped.
inline int32_t drawLines(
    Canvas& canvas, const Font& font, Span<const uint8_t> text, const Pen& pen, int32_t skipped, int32_t count) {
  int32_t at = 0;
  for (int32_t index = -skipped; index < count && at < text.length(); ++index) {
    const TextLine line = lineFrom(font, text, at, pen.width, true);
    if (index >= 0) drawLine(canvas, font, text, line, pen, pen.top + index * kLineHeight);
    if (index >= 0 && cutsWord(text, line))
      drawCutMark(canvas, pen.left + line.width, pen.top + index * kLineHeight, pen.colour);
    at = line.next;
  }
  return at;
}

// A wrapped text in at most so many lines, with an ellipsis if there is more.
inline void drawParagraph(Canvas& canvas, const Font& font, Span<const uint8_t> text, const Pen& pen, int32_t lines) {
  const int32_t at = drawLines(canvas, font, text, pen, 0, lines - 1);
  drawRest(canvas, font, text, at, pen, pen.top + (lines - 1) * kLineHeight);
}

}  // namespace twinpet
