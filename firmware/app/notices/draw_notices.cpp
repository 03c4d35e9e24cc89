#include "app/notices/draw_notices.h"

#include "app/input/focus.h"
#include "generated/ui/phrases/panel_phrases.h"
#include "generated/ui/phrases/phrases.h"
#include "generated/ui/session_row.h"

namespace twinpet::app {
namespace {

// In the sky, where it hides least of the pet.
constexpr Box kStrip = {2, kBarHeight + 1, kScreenWidth - 4, kLineHeight + 5};

// Such as `+2`, ending at `right`. Returns where it begins.
int32_t drawMoreCount(Canvas& canvas, int32_t count, int32_t right, int32_t top, int32_t ink, int32_t paper) {
  if (count <= 0) return right;
  Array<char, 8> buffer{};
  const Span<const uint8_t> text = bytesOf(Writer(buffer).put(" +").putNumber(count).text());
  const int32_t width = labelWidth(kFont, text, canvas.width);
  fillBox(canvas, right - width, top, width, kLineHeight, paper);
  drawLabel(canvas, kFont, text, {right - width, top, width, ink});
  return right - width;
}

void drawListedRow(Canvas& canvas, const RowMessage& row, const Box& box, Language language) {
  const SessionRow shown = {
      bytesOf(row.name), bytesOf(row.suffix), bytesOf(row.agent), row.mark, bytesOf(kMarkPhrases[row.mark][language]),
      row.ageS};
  drawSessionRow(canvas, kFont, shown, box);
}

void drawPairingCard(Canvas& canvas, int32_t code, Language language) {
  const auto say = [&](Phrase phrase) { return kPhrases[phrase][language]; };
  Array<char, 192> buffer{};
  Writer body(buffer);
  body.put(say(Phrase::kPairAsk)).putNumber(code);
  drawCard(canvas, kFont, {bytesOf(say(Phrase::kPairTitle)), bytesOf(body.text()), bytesOf(say(Phrase::kPairFooter))},
           kBelowBar, 0);
}

void drawApprovalCard(Canvas& canvas, const Approval& approval, Language language) {
  drawCard(canvas, kFont, approval.card(language), kBelowBar, approval.scroll());
  const int32_t footerTop = kBelowBar.top + kBelowBar.height - kBandHeight + 1;
  drawMoreCount(canvas, approval.others(), kBelowBar.left + kBelowBar.width - kCardPadding, footerTop, kAccentColour,
                kPaperColour);
}

void drawSessionsCard(Canvas& canvas, const SessionList& list, bool isLinked, Language language) {
  const auto say = [&](NoticePhrase phrase) { return bytesOf(kNoticePhrases[phrase][language]); };
  const Span<const RowMessage> rows = list.rows();
  const bool isEmpty = rows.length() == 0;
  const Card card = {
      say(NoticePhrase::kSessions),
      isEmpty ? say(isLinked ? NoticePhrase::kNoSessions : NoticePhrase::kNotLinked) : Span<const uint8_t>(),
      say(isEmpty ? NoticePhrase::kBackKey : NoticePhrase::kSessionKeys)};
  drawCard(canvas, kFont, card, kBelowBar, 0);

  const int32_t first = maxOf(list.chosen() - bodyLines(kBelowBar) + 1, 0);
  const int32_t end = minOf(first + bodyLines(kBelowBar), rows.length());
  const int32_t right = kBelowBar.left + kBelowBar.width - kCardPadding;
  drawMoreCount(canvas, list.total() - end, right, kBelowBar.top + 2, kPaperColour, kAccentColour);
  for (int32_t index = first; index < end; ++index) {
    const Box line = bodyLineBox(kBelowBar, index - first);
    if (index == list.chosen()) fillBox(canvas, line.left - 3, line.top, line.width + 6, line.height, kLitColour);
    drawListedRow(canvas, rows[index], line, language);
  }
}

void drawRequestBanner(Canvas& canvas, const Approval& approval, Language language) {
  const Span<const uint8_t> hint = bytesOf(kNoticePhrases[NoticePhrase::kOpenRequest][language]);
  const int32_t hintWidth = labelWidth(kFont, hint, canvas.width);
  fillBox(canvas, 0, 0, canvas.width, kBarHeight + 1, kUrgentColour);
  drawLabel(canvas, kFont, hint, {3, 1, hintWidth, kInkColour});
  const int32_t right = drawMoreCount(canvas, approval.others(), canvas.width - 3, 1, kAccentColour, kUrgentColour);
  drawName(canvas, kFont, approval.card(language).title, {3 + hintWidth, 1, right - hintWidth - 3, kInkColour});
}

void drawArrival(Canvas& canvas, std::string_view label, int32_t percent) {
  constexpr int32_t kTrack = 100;
  constexpr int32_t kTrackLeft = kStrip.left + kStrip.width - kTrack - 6;
  const Pen pen = {kStrip.left + kCardPadding, kStrip.top + 2, kTrackLeft - 10, kInkColour};
  drawPanel(canvas, kStrip);
  drawLabel(canvas, kFont, bytesOf(label), pen);
  fillBox(canvas, kTrackLeft, kStrip.top + 7, kTrack, 5, kFaintColour);
  fillBox(canvas, kTrackLeft, kStrip.top + 7, percent, 5, kAccentColour);
}

// Why a stand-in performs. False if there is nothing to say.
bool drawLackStrip(Canvas& canvas, const Device& device, Language language) {
  if (device.pet.state != State::kPerform) return false;
  const auto lack = device.motions.view(false).lack;
  if (lack && lack->percent) {
    drawArrival(canvas, kPanelPhrases[PanelPhrase::kFetching][language], *lack->percent);
    return true;
  }
  if (!lack || lack->fault != DanceFault::kNoRoom) return false;
  const Pen pen = {kStrip.left + kCardPadding, kStrip.top + 2, kStrip.width - 2 * kCardPadding, kAccentColour};
  drawPanel(canvas, kStrip);
  drawLabel(canvas, kFont, bytesOf(kPanelPhrases[PanelPhrase::kNoRoom][language]), pen);
  return true;
}

// The most urgent session, for someone who has been away.
void drawAttentionStrip(Canvas& canvas, const SessionList& list, Language language) {
  const Span<const RowMessage> rows = list.rows();
  int32_t count = 0;
  while (count < rows.length() && wantsAttention(rows[count].mark)) ++count;
  if (count == 0) return;
  // There may be more than it has rows for.
  count = maxOf(count, list.wanting());
  const int32_t left = kStrip.left + kCardPadding;
  const int32_t top = kStrip.top + 2;
  drawPanel(canvas, kStrip);
  const int32_t right = drawMoreCount(canvas, count - 1, kScreenWidth - left, top, kAccentColour, kPaperColour);
  drawListedRow(canvas, rows[0], {left, top, right - left, kLineHeight}, language);
}

}  // namespace

void drawNotices(Canvas& canvas, const Device& device) {
  const Language language = device.config.settings.language;
  const Focus focus = focusOf(device);
  if (focus == Focus::kPairing) drawPairingCard(canvas, device.pairingPrompt.code().value_or(0), language);
  if (focus == Focus::kApproval) drawApprovalCard(canvas, device.approval, language);
  if (focus == Focus::kSessions) drawSessionsCard(canvas, device.sessions, device.link.path().has_value(), language);
  if (focus == Focus::kGrowth) drawCard(canvas, kFont, device.growth.card(language), kBelowBar, device.growth.scroll());
  if (device.approval.isPending() && !device.approval.isOpen()) drawRequestBanner(canvas, device.approval, language);

  if (focus != Focus::kPet || device.companion.overlay() == Overlay::kKeys || device.wifi.isFailureNews()) return;
  if (const auto percent = device.packs.arrivedPercent()) {
    drawArrival(canvas, kPhrases[Phrase::kReceiving][language], *percent);
  } else if (!drawLackStrip(canvas, device, language)) {
    drawAttentionStrip(canvas, device.sessions, language);
  }
}

}  // namespace twinpet::app
