// Generated from shared/ui/phrases/line-phrases.ts by `npm run gen`. Do not edit.
// The words of a typed line. Each is one line on the device.
#pragma once

#include "generated/spec/settings.h"
#include "runtime/runtime.h"

namespace twinpet {

enum class LinePurpose : uint8_t {kReason, kOwnAnswer, kFeedback, kPrompt};

template <>
struct Words<LinePurpose> {
  static constexpr std::string_view kNames[] = {"reason", "ownAnswer", "feedback", "prompt"};
};

// What an empty line says.
inline constexpr EnumMap<LinePurpose, EnumMap<Language, std::string_view>> kLineHints = {{
    /*reason=*/{{"Deny it, and say why…", "拒绝，并说明理由…"}},
    /*ownAnswer=*/{{"Your own answer…", "输入你的回答…"}},
    /*feedback=*/{{"Send it back: what should change?", "退回计划：要改什么？"}},
    /*prompt=*/{{"What is next?", "接下来做什么？"}}
}};

enum class LineNote : uint8_t {kSending, kSent, kFull, kUnsure, kUndelivered, kUnlinked, kRequestGone, kSessionGone};

template <>
struct Words<LineNote> {
  static constexpr std::string_view kNames[] = {
      "sending", "sent", "full", "unsure", "undelivered", "unlinked", "requestGone", "sessionGone"
  };
};

inline constexpr EnumMap<LineNote, EnumMap<Language, std::string_view>> kLineNotes = {{
    /*sending=*/{{"Sending…", "正在发送…"}},
    /*sent=*/{{"It has arrived.", "已送达。"}},
    /*full=*/{{"A line takes 1,000 bytes.", "最多 1000 个字节。"}},
    /*unsure=*/{{"Link lost. It may have arrived.", "连接中断，不确定是否送达。"}},
    /*undelivered=*/{{"Not delivered. Your text is kept.", "未能送达，文字已保留。"}},
    /*unlinked=*/{{"Link lost. Your text is kept.", "连接中断，文字已保留。"}},
    /*requestGone=*/{{"The request has gone. Not sent.", "请求已不在，未发送。"}},
    /*sessionGone=*/{{"The session has gone. Not sent.", "会话已不在，未发送。"}}
}};

}  // namespace twinpet
