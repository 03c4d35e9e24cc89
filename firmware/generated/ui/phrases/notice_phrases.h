// Generated from shared/ui/phrases/notice-phrases.ts by `npm run gen`. Do not edit.
// The words of requests and of the session list.
#pragma once

#include "generated/spec/notices.h"
#include "generated/spec/settings.h"
#include "runtime/runtime.h"

namespace twinpet {

enum class NoticePhrase : uint8_t {
    kAllow, kAlways, kDeny, kAlwaysMeans, kInFolder, kBecause, kAnswerKeys, kAnswerKeysWithRule, kReadOn, kTooLong,
    kOpenRequest, kSessions, kNoSessions, kNotLinked, kSessionKeys, kBackKey, kClickToDismiss, kNoGrowth, kGrowthKeys,
    kDoNotDisturb
};

template <>
struct Words<NoticePhrase> {
  static constexpr std::string_view kNames[] = {
      "allow", "always", "deny", "alwaysMeans", "inFolder", "because", "answerKeys", "answerKeysWithRule", "readOn",
      "tooLong", "openRequest", "sessions", "noSessions", "notLinked", "sessionKeys", "backKey", "clickToDismiss",
      "noGrowth", "growthKeys", "doNotDisturb"
  };
};

inline constexpr EnumMap<NoticePhrase, EnumMap<Language, std::string_view>> kNoticePhrases = {{
    /*allow=*/{{"Allow", "允许"}},
    /*always=*/{{"Always", "总是"}},
    /*deny=*/{{"Deny", "拒绝"}},
    /*alwaysMeans=*/{{"\"Always\" allows, for this session: ", "“总是”将在本次会话中允许："}},
    /*inFolder=*/{{"In the folder ", "所在文件夹："}},
    /*because=*/{{"It asks because: ", "询问原因："}},
    /*answerKeys=*/{{"Y: allow   N: deny   Esc: later", "Y：允许   N：拒绝   Esc：稍后"}},
    /*answerKeysWithRule=*/{{"Y: allow   A: always   N: deny", "Y：允许   A：总是   N：拒绝"}},
    /*readOn=*/{{"↓ Read to the end   N: deny", "↓ 请读到末尾   N：拒绝"}},
    /*tooLong=*/{{"Too long to allow here.   N: deny", "太长，无法在此允许。  N：拒绝"}},
    /*openRequest=*/{{"Fn+Enter: ", "Fn+回车："}},
    /*sessions=*/{{"Sessions", "会话"}},
    /*noSessions=*/{{"None.", "没有会话。"}},
    /*notLinked=*/{{"Not linked. The desktop keeps the list of sessions.", "未连接。会话列表保存在电脑上。"}},
    /*sessionKeys=*/{{"Enter: dismiss   Esc: back", "回车：清除   Esc：返回"}},
    /*backKey=*/{{"Esc: back", "Esc：返回"}},
    /*clickToDismiss=*/{{"A click dismisses one.", "点击一行即可清除。"}},
    /*noGrowth=*/{{
        "Growth\012The desktop keeps the ledger, and has not been linked yet.",
        "成长\012成长记录保存在电脑上，目前尚未连接。"
    }},
    /*growthKeys=*/{{"↑↓: scroll   Esc: back", "↑↓：滚动   Esc：返回"}},
    /*doNotDisturb=*/{{"Do not disturb", "勿扰"}}
}};

inline constexpr EnumMap<SessionMark, EnumMap<Language, std::string_view>> kMarkPhrases = {{
    /*waiting=*/{{"waiting", "等你"}},
    /*failed=*/{{"failed", "失败"}},
    /*done=*/{{"done", "完成"}},
    /*running=*/{{"running", "运行中"}},
    /*idle=*/{{"idle", "空闲"}}
}};

}  // namespace twinpet
