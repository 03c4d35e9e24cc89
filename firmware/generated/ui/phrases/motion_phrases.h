// Generated from shared/ui/phrases/motion-phrases.ts by `npm run gen`. Do not edit.
// The words of the two motion panels, for the studio and the device alike.
#pragma once

#include "generated/spec/motions.h"
#include "generated/spec/settings.h"
#include "runtime/runtime.h"

namespace twinpet {

enum class MotionPhrase : uint8_t {
    kMotionMenu, kCharacterPanel, kFiles, kProcedural, kLibrary, kNoFiles, kInUse, kDefault, kPinned, kSetDefault,
    kLoad, kUnload, kFollow, kPin, kUnpin, kRootOnly
};

template <>
struct Words<MotionPhrase> {
  static constexpr std::string_view kNames[] = {
      "motionMenu", "characterPanel", "files", "procedural", "library", "noFiles", "inUse", "default", "pinned",
      "setDefault", "load", "unload", "follow", "pin", "unpin", "rootOnly"
  };
};

inline constexpr EnumMap<MotionPhrase, EnumMap<Language, std::string_view>> kMotionPhrases = {{
    {{"Motions", "动作"}}, {{"Character", "角色"}}, {{"Loaded motions", "已加载的动作"}},
    {{"Loaded procedural motions", "已加载的程序化动作"}}, {{"Library", "动作库"}}, {{"No motion file is loaded", "尚未加载动作文件"}},
    {{"In use", "使用中"}}, {{"Default", "默认"}}, {{"Pinned", "已固定"}}, {{"Set as default", "设为默认"}}, {{"Load", "加载"}},
    {{"Unload", "卸载"}}, {{"Follow the default", "跟随默认"}}, {{"Pin", "固定"}}, {{"Unpin", "取消固定"}},
    {{"A sprite takes only the bounce, lean and turn", "精灵图角色只跟随起伏、倾斜和转身"}}
}};

inline constexpr EnumMap<Procedural, EnumMap<Language, std::string_view>> kProceduralPhrases = {{
    {{"none", "无"}}, {{"idle", "呼吸"}}, {{"autodance", "自动舞蹈"}}, {{"gesture", "手势"}}, {{"expression", "表情"}}
}};

}  // namespace twinpet
