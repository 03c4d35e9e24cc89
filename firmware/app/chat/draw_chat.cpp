#include "app/chat/draw_chat.h"

#include "app/screen/status_bar.h"
#include "generated/font_glyphs.h"
#include "generated/ui/bubble.h"
#include "generated/ui/phrases/phrases.h"

namespace twinpet::app {
namespace {

constexpr Box kSpeech = {kScreenWidth - kChatLineWidth - 13, kBarHeight + 1, kChatLineWidth + 12,
                         kChatRows* kLineHeight + 4};
constexpr Box kSpeechTrack = {kSpeech.left + kSpeech.width - 4, kSpeech.top + 3, kScrollBarWidth, kSpeech.height - 6};
constexpr int32_t kSpeechTailLength = 5;
constexpr int32_t kSpeechTextLeft = kSpeech.left + 5;
constexpr int32_t kDraftTop = kSpeech.top + kSpeech.height + 1;
constexpr int32_t kDraftLeft = 4;
constexpr int32_t kDraftWidth = kScreenWidth - 2 * kDraftLeft;
constexpr int32_t kDraftPaperColour = 0xffff;

int32_t topOfChatRow(int32_t row) { return kSpeech.top + 2 + row * kLineHeight; }

void drawWaitingDots(Canvas& canvas, int32_t top, int32_t frame) {
  for (int32_t dot = 0; dot < 3; ++dot) {
    const bool isUp = frame / 3 % 4 == dot;
    fillRounded(canvas, {kSpeechTextLeft + 7 * dot, top + (isUp ? 4 : 7), 4, 4}, 0,
                isUp ? kAccentColour : kQuietColour);
  }
}

// A short conversation sits at the bottom, next to the draft.
void drawChatPage(Canvas& canvas, const ChatPage& page, int32_t frame) {
  for (int32_t row = 0; row < page.rows(); ++row) {
    const LineMessage* line = page.lineIn(row);
    if (line == nullptr) continue;
    const int32_t top = topOfChatRow(kChatRows - page.rows() + row);
    if (line->speaker == Speaker::kOwner) {
      fillBox(canvas, kSpeechTextLeft - 3, top, kChatLineWidth + 5, kLineHeight, kLitColour);
    }
    drawLabel(canvas, kFont, bytesOf(line->text), {kSpeechTextLeft, top, kChatLineWidth, kInkColour});
    const bool isLast = line->index == page.place.total - 1;
    if (isLast && page.place.isBusy && line->text.length() == 0) drawWaitingDots(canvas, top, frame);
  }
  drawScrollBar(canvas, kSpeechTrack, kChatRows, page.place.top, page.place.total - kChatRows);
}

int32_t widthOfSign(char sign) { return glyphWidth(kFont, glyphFor(kFont, sign)); }

// The part around the cursor, with a few signs in sight after it.
void drawDraft(Canvas& canvas, const Draft& draft, std::string_view prompt) {
  constexpr int32_t kSignsAhead = 6;
  const std::string_view text = draft.text();
  fillBox(canvas, 0, kDraftTop, kScreenWidth, 1, kInkColour);
  fillBox(canvas, 0, kDraftTop + 1, kScreenWidth, kScreenHeight, kDraftPaperColour);
  if (text.empty())
    drawLabel(canvas, kFont, bytesOf(prompt), {kDraftLeft + 2, kDraftTop + 1, kDraftWidth, kQuietColour});

  int32_t first = minOf(draft.cursor() + kSignsAhead, bytesIn(text));
  for (int32_t room = kDraftWidth; first > 0 && room >= widthOfSign(text[first - 1]); --first) {
    room -= widthOfSign(text[first - 1]);
  }
  int32_t left = kDraftLeft;
  for (int32_t at = first; left < kScreenWidth; ++at) {
    if (at == draft.cursor()) fillBox(canvas, left - 1, kDraftTop + 2, 1, kLineHeight - 1, kAccentColour);
    if (at == bytesIn(text)) break;
    drawGlyph(canvas, kFont, glyphFor(kFont, text[at]), left, kDraftTop + 1, kInkColour);
    left += widthOfSign(text[at]);
  }
}

void drawChatTrouble(Canvas& canvas, const Device& device) {
  const Chat& chat = device.chat;
  const Language language = device.config.settings.language;
  Array<char, 96> buffer{};
  Writer line(buffer);
  if (device.config.pairing.key.length() == 0) {
    line.put(kChatPhrases[ChatPhrase::kUnpaired][language]);
  } else if (chat.trouble() || !device.link.path()) {
    line.put(kChatPhrases[chat.trouble().value_or(ChatPhrase::kNoDesktop)][language]);
  } else if (const auto& ending = chat.ending()) {
    if (ending->status) line.putNumber(*ending->status).put(": ");
    line.put(kEndingPhrases[ending->ending][language]);
  } else {
    return;
  }
  fillBox(canvas, 0, kBarHeight, kScreenWidth, topOfChatRow(1) - kBarHeight, kAccentColour);
  drawLabel(canvas, kFont, bytesOf(line.text()), {kDraftLeft, kBarHeight + 1, kDraftWidth, kPaperColour});
}

}  // namespace

void drawChat(Canvas& canvas, const Device& device, int32_t frame) {
  const Chat& chat = device.chat;
  const Language language = device.config.settings.language;
  const auto say = [&](ChatPhrase phrase) { return kChatPhrases[phrase][language]; };
  if (chat.showsKeys()) {
    const Card keys = {bytesOf(kPhrases[Phrase::kKeysTitle][language]), bytesOf(say(ChatPhrase::kKeys)),
                       bytesOf(kPhrases[Phrase::kKeysFooter][language])};
    drawCard(canvas, kFont, keys, kBelowBar, 0);
    return;
  }
  drawPanel(canvas, kSpeech);
  drawTail(canvas, kSpeech.left, -1, kChatSquare.top + kChatSquare.size / 2, kSpeechTailLength);
  // A computer that has been unpaired leaves nothing to read.
  if (chat.page().rows() > 0 && device.config.pairing.key.length() > 0) {
    drawChatPage(canvas, chat.page(), frame);
  } else {
    const Pen pen = {kSpeechTextLeft, topOfChatRow(3), kChatLineWidth, kQuietColour};
    drawParagraph(canvas, kFont, bytesOf(say(ChatPhrase::kGreeting)), pen, 3);
  }
  drawDraft(canvas, chat.draft(), say(chat.isBusy() ? ChatPhrase::kPromptWhileBusy : ChatPhrase::kPrompt));
  drawChatTrouble(canvas, device);
}

}  // namespace twinpet::app
