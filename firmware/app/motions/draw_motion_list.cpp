#include "app/motions/draw_motion_list.h"

#include <initializer_list>

#include "generated/font_glyphs.h"
#include "generated/text/draw_text.h"
#include "generated/ui/phrases/motion_phrases.h"
#include "generated/ui/phrases/panel_phrases.h"

namespace twinpet::app {
namespace {

constexpr int32_t kListMargin = 4;
constexpr int32_t kListIndent = 18;
constexpr int32_t kPillPadding = 2;
constexpr int32_t kPillGap = 2;
constexpr int32_t kHintColour = 0xa4f1;

struct Pill {
  std::string_view text;
  int32_t colour;
};

int32_t widthOfText(std::string_view text) { return labelWidth(kFont, bytesOf(text), kScreenWidth); }

// Goes down the list line by line, and draws those that are in sight. A first pass with none in sight measures it.
class MotionLister {
 public:
  MotionLister(Canvas& canvas, const Device& device, const Box& box, int32_t firstLine)
      : canvas_(canvas),
        device_(device),
        motions_(device.motions),
        box_(box),
        language_(device.config.settings.language),
        cursor_(device.motionPanel.cursor(device.motions)),
        firstLine_(firstLine) {}

  void list(bool isSprite) {
    const PanelRows rows = device_.motionPanel.rows(motions_);
    if (isSprite && device_.motionPanel.page() == PanelPage::kCharacter) addNote(say(MotionPhrase::kRootOnly));
    for (const PanelSection section : {PanelSection::kFiles, PanelSection::kProcedural, PanelSection::kLibrary}) {
      bool isEmpty = true;
      if (section != PanelSection::kLibrary) addHeading(section);
      for (const int32_t motion : rows) {
        if (sectionOf(motions_.scene(), motion) != section) continue;
        if (isEmpty && section == PanelSection::kLibrary) addHeading(section);
        isEmpty = false;
        addRow(motion, section != PanelSection::kLibrary);
      }
      if (isEmpty && section == PanelSection::kFiles) addHint(say(MotionPhrase::kNoFiles));
    }
  }

  [[nodiscard]] int32_t lines() const { return line_; }
  [[nodiscard]] int32_t cursorLine() const { return cursorLine_; }

 private:
  [[nodiscard]] std::string_view say(MotionPhrase phrase) const { return kMotionPhrases[phrase][language_]; }
  [[nodiscard]] std::string_view say(PanelPhrase phrase) const { return kPanelPhrases[phrase][language_]; }
  [[nodiscard]] int32_t right() const { return box_.left + box_.width - 2; }

  // Begins a line, and says whether it is in sight.
  bool nextLine(bool isLit = false) {
    top_ = box_.top + (line_++ - firstLine_) * kLineHeight;
    const bool isInSight = top_ >= box_.top && top_ + kLineHeight <= box_.top + box_.height;
    if (isInSight && isLit) fillBox(canvas_, box_.left, top_, box_.width, kLineHeight, kLitColour);
    if (isInSight && isLit) fillBox(canvas_, box_.left, top_, 2, kLineHeight, kAccentColour);
    return isInSight;
  }

  void write(std::string_view text, int32_t left, int32_t end, int32_t colour) {
    drawLabel(canvas_, kFont, bytesOf(text), {left, top_, end - left, colour});
  }

  void addHeading(PanelSection section) {
    if (!nextLine()) return;
    const MotionPhrase loaded = section == PanelSection::kFiles ? MotionPhrase::kFiles : MotionPhrase::kProcedural;
    const std::string_view text = section == PanelSection::kLibrary ? say(PanelPhrase::kLibrary) : say(loaded);
    const int32_t end = kListMargin + widthOfText(text) + 3;
    write(text, kListMargin, right(), kAccentColour);
    fillBox(canvas_, end, top_ + 7, right() - end, 1, kFaintColour);
  }

  void addHint(std::string_view text) {
    if (nextLine()) write(text, kListMargin, right(), kHintColour);
  }

  void addNote(std::string_view text) {
    const int32_t width = right() - kListMargin;
    for (int32_t line = 0; line < 2; ++line) {
      if (nextLine()) drawLines(canvas_, kFont, bytesOf(text), {kListMargin, top_, width, kQuietColour}, line, 1);
    }
  }

  [[nodiscard]] std::string_view nameOfMotion(int32_t motion) const {
    if (isProcedural(motion)) return kProceduralPhrases[kProcedurals[motion]][language_];
    const std::string_view name = motions_.table().find(motion).name;
    return name.empty() ? "…" : name;
  }

  [[nodiscard]] List<Pill, 3> pillsOf(int32_t motion) const {
    const MotionScene& scene = motions_.scene();
    const bool isInUse = motion == motions_.inUse();
    List<Pill, 3> pills;
    if (isInUse) pills.push({say(MotionPhrase::kInUse), kGoColour});
    if (motion == scene.defaultMotion) pills.push({say(MotionPhrase::kDefault), kInkColour});
    if (isInUse && scene.choices[kThePet].isPinned) pills.push({say(MotionPhrase::kPinned), kAccentColour});
    return pills;
  }

  void drawPills(const List<Pill, 3>& pills, int32_t left) {
    for (const Pill& pill : pills) {
      const int32_t width = widthOfText(pill.text) + 2 * kPillPadding;
      fillRounded(canvas_, {left, top_, width + 1, kLineHeight}, 0, pill.colour);
      write(pill.text, left + kPillPadding + 1, kScreenWidth, kPaperColour);
      left += width + kPillGap;
    }
  }

  // The badges stand beside the name if that leaves it whole, and otherwise under it.
  void addRow(int32_t motion, bool isLoadedRow) {
    const bool isLit = motion == cursor_;
    const std::string_view name = nameOfMotion(motion);
    const List<Pill, 3> pills = pillsOf(motion);
    int32_t pillsLeft = right() + 1;
    for (const Pill& pill : pills) pillsLeft -= widthOfText(pill.text) + 2 * kPillPadding + kPillGap;
    const bool arePillsBeside = pills.length() == 0 || kListIndent + widthOfText(name) + kPillGap <= pillsLeft;

    if (isLit) cursorLine_ = line_;
    if (nextLine(isLit)) {
      drawMark(motion, isLoadedRow);
      write(name, kListIndent, right(), isLoadedRow ? kInkColour : kQuietColour);
      if (arePillsBeside) drawPills(pills, pillsLeft);
    }
    if (!arePillsBeside && nextLine(isLit)) drawPills(pills, minOf(kListIndent, pillsLeft));
    const std::optional<Lack> lack = isLoadedRow ? motions_.lackOf(motion) : std::nullopt;
    if (lack && nextLine(isLit)) drawLack(*lack);
  }

  void drawMark(int32_t motion, bool isLoadedRow) {
    if (!isLoadedRow) return write("+", kListMargin + 3, right(), kQuietColour);
    const bool isInUse = motion == motions_.inUse();
    write(isInUse ? "◉" : "○", kListMargin, right(), isInUse ? kGoColour : kQuietColour);
  }

  void drawLack(const Lack& lack) {
    if (lack.fault) return write(kDanceFaultPhrases[*lack.fault][language_], kListIndent, right(), kAccentColour);
    const PanelPhrase waiting = device_.link.path() ? PanelPhrase::kAwaited : PanelPhrase::kNeedsDesktop;
    write(say(lack.percent ? PanelPhrase::kReceiving : waiting), kListIndent, right(), kQuietColour);
    if (!lack.percent) return;
    constexpr int32_t kTrack = 70;
    fillBox(canvas_, right() - kTrack, top_ + 5, kTrack, 5, kFaintColour);
    fillBox(canvas_, right() - kTrack, top_ + 5, kTrack * *lack.percent / 100, 5, kAccentColour);
  }

  Canvas& canvas_;
  const Device& device_;
  const Motions& motions_;
  Box box_;
  Language language_;
  int32_t cursor_;
  int32_t firstLine_;
  int32_t line_ = 0;
  int32_t top_ = 0;
  int32_t cursorLine_ = 0;
};

}  // namespace

void drawMotionList(Canvas& canvas, const Device& device, const Box& box, bool isSprite) {
  constexpr int32_t kScrollBar = 4;
  MotionLister measured(canvas, device, {box.left, box.top, box.width - kScrollBar, 0}, 0);
  measured.list(isSprite);
  const int32_t lines = measured.lines();
  const int32_t shown = box.height / kLineHeight;
  // A row takes up to three lines.
  const int32_t first = clamp(measured.cursorLine() + 3 - shown, 0, maxOf(lines - shown, 0));
  MotionLister(canvas, device, {box.left, box.top, box.width - kScrollBar, box.height}, first).list(isSprite);

  if (lines <= shown) return;
  const int32_t left = box.left + box.width - kScrollBar + 1;
  fillBox(canvas, left, box.top, 2, box.height, kFaintColour);
  fillBox(canvas, left, box.top + box.height * first / lines, 2, box.height * shown / lines + 1, kAccentColour);
}

}  // namespace twinpet::app
