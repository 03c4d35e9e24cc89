#include "app/input/question_guard.h"

#include "app/input/question_id.h"

namespace twinpet::app {

void QuestionGuard::poll(const Device& device, int32_t elapsedMs) {
  follow(device);
  passGuardTime(guard_, elapsedMs);
  // Only now, so that the time taken to draw the question does not count as time on the screen.
  guard_.isShown = isDrawn_;
}

void QuestionGuard::noteFrame(const Device& device) {
  follow(device);
  isDrawn_ = true;
}

void QuestionGuard::follow(const Device& device) {
  const int32_t question = questionIdOf(device);
  if (question == question_) return;
  question_ = question;
  guard_ = newGuard();
  isDrawn_ = false;
}

}  // namespace twinpet::app
