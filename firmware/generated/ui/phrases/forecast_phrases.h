// Generated from shared/ui/phrases/forecast-phrases.ts by `npm run gen`. Do not edit.
// All that either platform says about fetching the weather, in each language.
#pragma once

#include "generated/spec/settings.h"
#include "generated/spec/weather.h"
#include "runtime/runtime.h"

namespace twinpet {

enum class ForecastPhrase : uint8_t {kCity, kUnit, kTurnOff, kNoCity, kFetching, kSearching, kNoMatch, kCredit};

template <>
struct Words<ForecastPhrase> {
  static constexpr std::string_view kNames[] = {
      "city", "unit", "turnOff", "noCity", "fetching", "searching", "noMatch", "credit"
  };
};

// Its licence asks for this wherever the data is shown.
inline constexpr std::string_view kWeatherSource = "Open-Meteo.com";

inline constexpr EnumMap<ForecastPhrase, EnumMap<Language, std::string_view>> kForecastPhrases = {{
    /*city=*/{{"City", "城市"}},
    /*unit=*/{{"Unit", "温度单位"}},
    /*turnOff=*/{{"Forget the city", "清除城市"}},
    /*noCity=*/{{"Set a city to get its weather.", "设置城市后即可获取天气。"}},
    /*fetching=*/{{"Fetching the weather…", "正在获取天气…"}},
    /*searching=*/{{"Looking for the city…", "正在查找城市…"}},
    /*noMatch=*/{{"No city has that name.", "找不到该城市。"}},
    /*credit=*/{{"Weather data by Open-Meteo.com", "天气数据来自 Open-Meteo.com"}}
}};

inline constexpr EnumMap<FetchFault, EnumMap<Language, std::string_view>> kFaultPhrases = {{
    /*none=*/{{"", ""}},
    /*offline=*/{{"It needs Wi-Fi or the desktop.", "需要连接 Wi-Fi 或电脑。"}},
    /*unreachable=*/{{"Cannot reach the weather service.", "无法连接天气服务。"}},
    /*busy=*/{{"The weather service is busy.", "天气服务繁忙。"}},
    /*refused=*/{{"The weather service refused.", "天气服务拒绝了请求。"}},
    /*garbled=*/{{"The service sent nothing usable.", "天气服务的回复无法使用。"}}
}};

}  // namespace twinpet
