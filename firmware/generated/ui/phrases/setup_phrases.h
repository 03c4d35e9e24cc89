// Generated from shared/ui/phrases/setup-phrases.ts by `npm run gen`. Do not edit.
// All that the device says in SETUP mode and about Wi-Fi, in each language.
#pragma once

#include "generated/spec/settings.h"
#include "generated/spec/wifi.h"
#include "runtime/runtime.h"

namespace twinpet {

enum class SetupPhrase : uint8_t {
    kSetup, kWifi, kSaved, kTarget, kBrightness, kVolume, kLanguage, kLanguageName, kWeather, kUnpair, kReset,
    kOffline, kNone, kMuted, kPaired, kNotPaired, kInUse, kUnsupported, kScanning, kHidden, kScanAgain, kAskName,
    kAskPassword, kAskTarget, kAskCity, kCityHint, kBacktickHint, kTargetHint, kBadTarget, kJoining, kJoined,
    kCannotJoin, kWrongPassword, kNotFound, kNoAnswer, kOldSecurity, kEnterprise, kNotStored, kNewerRecord,
    kConfirmForget, kConfirmUnpair, kConfirmReset, kMenuKeys, kSliderKeys, kListKeys, kSavedKeys, kEntryKeys,
    kConfirmKeys, kBackKeys, kDoneKeys, kRetryKeys
};

template <>
struct Words<SetupPhrase> {
  static constexpr std::string_view kNames[] = {
      "setup", "wifi", "saved", "target", "brightness", "volume", "language", "languageName", "weather", "unpair",
      "reset", "offline", "none", "muted", "paired", "notPaired", "inUse", "unsupported", "scanning", "hidden",
      "scanAgain", "askName", "askPassword", "askTarget", "askCity", "cityHint", "backtickHint", "targetHint",
      "badTarget", "joining", "joined", "cannotJoin", "wrongPassword", "notFound", "noAnswer", "oldSecurity",
      "enterprise", "notStored", "newerRecord", "confirmForget", "confirmUnpair", "confirmReset", "menuKeys",
      "sliderKeys", "listKeys", "savedKeys", "entryKeys", "confirmKeys", "backKeys", "doneKeys", "retryKeys"
  };
};

inline constexpr EnumMap<SetupPhrase, EnumMap<Language, std::string_view>> kSetupPhrases = {{
    /*setup=*/{{"Setup", "设置"}},
    /*wifi=*/{{"Wi-Fi", "Wi-Fi"}},
    /*saved=*/{{"Saved networks", "已保存的网络"}},
    /*target=*/{{"Unicast target", "单播地址"}},
    /*brightness=*/{{"Brightness", "亮度"}},
    /*volume=*/{{"Volume", "音量"}},
    /*language=*/{{"Language", "语言"}},
    /*languageName=*/{{"English", "简体中文"}},
    /*weather=*/{{"Weather", "天气"}},
    /*unpair=*/{{"Unpair", "解除配对"}},
    /*reset=*/{{"Reset", "恢复出厂设置"}},

    /*offline=*/{{"offline", "未连接"}},
    /*none=*/{{"none", "无"}},
    /*muted=*/{{"muted", "已静音"}},
    /*paired=*/{{"paired", "已配对"}},
    /*notPaired=*/{{"not paired", "未配对"}},
    /*inUse=*/{{"in use", "使用中"}},
    /*unsupported=*/{{"unsupported", "不支持"}},

    /*scanning=*/{{"Looking for networks…", "正在搜索网络…"}},
    /*hidden=*/{{"Hidden network", "隐藏的网络"}},
    /*scanAgain=*/{{"Scan again", "重新搜索"}},
    /*askName=*/{{"The name of the network:", "网络名称："}},
    /*askPassword=*/{{"Password:", "密码："}},
    /*askTarget=*/{{"Your computer's address, or nothing:", "电脑的地址（可留空）："}},
    /*askCity=*/{{"The name of your city:", "城市名称（拼音或英文）："}},
    /*cityHint=*/{{"A region or country may follow:\012Paris, Texas", "可在逗号后加上省份或国家：\012Suzhou, Jiangsu"}},
    /*backtickHint=*/{{"Shift (Aa): capitals and symbols\012Fn+Esc: the sign `", "Shift（Aa）：大写字母和符号\012Fn+Esc：输入 `"}},
    /*targetHint=*/{{"For networks that drop broadcasts,\012such as phone hotspots.", "适用于不转发广播的网络，\012例如手机热点。"}},
    /*badTarget=*/{{"Type an address such as 192.0.2.7.", "请输入形如 192.0.2.7 的地址。"}},

    /*joining=*/{{"Joining…", "正在连接…"}},
    /*joined=*/{{"Joined and saved.", "已连接并保存。"}},
    /*cannotJoin=*/{{"Cannot join ", "无法连接 "}},
    /*wrongPassword=*/{{"The password is probably wrong.", "密码可能有误。"}},
    /*notFound=*/{{"Not found. Is it 5 GHz only?", "找不到该网络，可能仅支持 5 GHz。"}},
    /*noAnswer=*/{{"No answer. Try nearer the router.", "没有响应，请靠近路由器再试。"}},
    /*oldSecurity=*/{{"WEP/WPA1 is too old. Use WPA2.", "加密方式过旧，请把路由器改为 WPA2。"}},
    /*enterprise=*/{{"Enterprise Wi-Fi is not supported.", "不支持需要用户名的企业网络。"}},
    /*notStored=*/{{"The change could not be saved.", "无法保存更改。"}},
    /*newerRecord=*/{{"Not saved: newer firmware wrote this.", "未保存：数据来自更新的固件。"}},

    /*confirmForget=*/{{"Forget this network and its password?", "要忘记此网络及其密码吗？"}},
    /*confirmUnpair=*/{{
        "Forget the paired computer?\012Pairing again takes the USB cable.",
        "要解除与电脑的配对吗？\012重新配对需要 USB 线。"
    }},
    /*confirmReset=*/{{
        "Erase the networks, the settings\012and the pairing, and restart?",
        "要清除网络、设置和配对信息，\012然后重新启动吗？"
    }},

    /*menuKeys=*/{{"↑↓ Move   Enter: choose   Esc: exit", "↑↓ 移动   回车：选择   Esc：退出"}},
    /*sliderKeys=*/{{"↑↓ Move   ←→ Change   Esc: exit", "↑↓ 移动   ←→ 调整   Esc：退出"}},
    /*listKeys=*/{{"↑↓ Move   Enter: choose   Esc: back", "↑↓ 移动   回车：选择   Esc：返回"}},
    /*savedKeys=*/{{"↑↓ Move   Enter: forget   Esc: back", "↑↓ 移动   回车：忘记   Esc：返回"}},
    /*entryKeys=*/{{"Enter: done   Esc: back", "回车：完成   Esc：返回"}},
    /*confirmKeys=*/{{"Y: yes   Esc: no", "Y：确定   Esc：取消"}},
    /*backKeys=*/{{"Esc: back", "Esc：返回"}},
    /*doneKeys=*/{{"Enter: done", "回车：完成"}},
    /*retryKeys=*/{{"Enter: try again   Esc: back", "回车：重试   Esc：返回"}}
}};

inline constexpr EnumMap<JoinFault, SetupPhrase> kJoinFaultPhrases = {{
    /*none=*/SetupPhrase::kJoined,
    /*not-found=*/SetupPhrase::kNotFound,
    /*no-answer=*/SetupPhrase::kNoAnswer,
    /*old-security=*/SetupPhrase::kOldSecurity,
    /*enterprise=*/SetupPhrase::kEnterprise,
    /*password=*/SetupPhrase::kWrongPassword,
    /*not-stored=*/SetupPhrase::kNotStored
}};

}  // namespace twinpet
