// Generated from shared/ui/phrases/panel-phrases.ts by `npm run gen`. Do not edit.
// What the device's motion panels say besides the words that they share with the studio's.
#pragma once

#include "generated/protocol/motion_messages.h"
#include "generated/spec/settings.h"
#include "runtime/runtime.h"

namespace twinpet {

enum class PanelPhrase : uint8_t {kUse, kReceiving, kAwaited, kNeedsDesktop, kFetching, kNoRoom};

template <>
struct Words<PanelPhrase> {
  static constexpr std::string_view kNames[] = {"use", "receiving", "awaited", "needsDesktop", "fetching", "noRoom"};
};

inline constexpr EnumMap<PanelPhrase, EnumMap<Language, std::string_view>> kPanelPhrases = {{
    /*use=*/{{"Use", "使用"}},
    /*receiving=*/{{"Receiving", "正在接收"}},
    /*awaited=*/{{"Waiting its turn", "等待接收"}},
    /*needsDesktop=*/{{"Needs the computer", "需要连接电脑"}},
    /*fetching=*/{{"Receiving a motion", "正在接收动作"}},
    /*noRoom=*/{{"No room here for this motion", "空间不足，存不下这个动作"}}
}};

inline constexpr EnumMap<DanceFault, EnumMap<Language, std::string_view>> kDanceFaultPhrases = {{
    {{"No room here", "空间不足"}},
    {{"Could not be stored", "无法保存"}}
}};

}  // namespace twinpet
