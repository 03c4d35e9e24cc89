import { beforeEach, expect, test } from 'vitest';
import { Home } from '../../../../base/store/home.ts';
import { answerWith, forecastOf, MockWeather } from '../../../../dev/testing/mock-weather.ts';
import { describeWith } from '../../../../dev/testing/needs.ts';
import { enter, sharedStudio } from '../../../../dev/testing/studio.ts';
import { writeSetting } from '../../../../features/settings/settings-file.ts';
import { WEATHER_GROUP } from '../../../../features/weather/weather-file.ts';

describeWith(['chromium'], "the studio's weather", () => {
  const studio = sharedStudio();
  let mock;
  beforeEach(async () => {
    mock = await MockWeather.start();
    WEATHER_GROUP.write(new Home(studio.home), { ...mock.urls, 'weather.city': '', 'weather.unit': 'C' });
  });

  async function openIn(language, title) {
    writeSetting(new Home(studio.home), 'language', language);
    return (await studio.open('settings')).getByRole('region', { name: title, exact: true });
  }

  const find = (card, name) => enter(card.getByRole('textbox'), name);

  test('an ambiguous name offers a choice, whose weather then shows in either unit', async () => {
    const card = await openIn('en', 'Weather');
    await card.getByText('Set a city to get its weather.').waitFor();
    await find(card, 'paris');
    const choices = card.getByRole('group', { name: 'Which one?' }).getByRole('button');
    await choices.first().waitFor();
    expect([await choices.count(), mock.forecasts]).toEqual([3, []]);
    await choices.getByText('Paris, Texas, United States').click();
    await card.getByText('rain 22°C').waitFor();
    expect(mock.forecasts).toMatchObject([{ latitude: '33.66094', longitude: '-95.55551' }]);

    await card.getByRole('radio', { name: '°F' }).check();
    await card.getByText('rain 72°F').waitFor();
    await card.getByRole('link', { name: 'Weather data by Open-Meteo.com' }).waitFor();
    await card.getByRole('button', { name: 'Forget the city' }).click();
    await card.getByText('Set a city to get its weather.').waitFor();
  });

  test('a failed forecast is tried again, and an address is refused by its label or reset', async () => {
    const card = await openIn('en', 'Weather');
    mock.forecast = answerWith('', 429);
    await find(card, '<b>Bold</b>');
    await card.getByText('The weather service is busy.').waitFor();
    mock.forecast = answerWith(forecastOf(61, 22.3));
    await card.getByRole('button', { name: 'Try again' }).click();
    await card.getByText('rain 22°C').waitFor();

    // With no city, nothing is asked of the default address.
    await card.getByRole('button', { name: 'Forget the city' }).click();
    await card.getByText('Set a city to get its weather.').waitFor();
    await card.getByText('Your own Open-Meteo server').click();
    const box = card.getByRole('textbox', { name: 'Forecast address' });
    await enter(box, 'localhost');
    await card.getByText('Forecast address must be a whole address').waitFor();
    await card.getByRole('button', { name: 'Reset to the default: Forecast address' }).click();
    await expect.poll(() => box.inputValue()).toBe('https://api.open-meteo.com/v1/forecast');
  });

  test('in Chinese, a failure is explained and keeps the name, and a single match is taken as plain text', async () => {
    const card = await openIn('zh', '天气');
    await find(card, 'Atlantis');
    await card.getByText('找不到该城市。').waitFor();
    mock.search = answerWith('', 429);
    await find(card, '<b>Bold</b>');
    await card.getByText('天气服务繁忙。').waitFor();
    mock.search = undefined;
    await card.getByRole('button', { name: '查找' }).click();
    await card.getByText('雨 22°C').waitFor();
    expect([await card.getByText('<b>Bold</b>').count(), await card.locator('b').count()]).toEqual([1, 0]);
  });
});
