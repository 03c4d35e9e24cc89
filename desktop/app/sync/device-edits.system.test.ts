import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Household } from '../../dev/releases/household.ts';
import { describeWith } from '../../dev/testing/needs.ts';

describeWith(['socat'], 'the running pet', () => {
  test('takes what was changed on the device alone, as soon as its damaged settings are mended', async () => {
    const house = new Household();
    await house.pair();
    await house.pet.stop();
    await house.deviceSays('status', 'link: alone');
    await house.press('d');
    await house.type('config language zh', /"zh"/);

    const file = join(house.home, 'settings.json');
    writeFileSync(file, '{"name": "Claw",}');
    await house.startPet();
    await expect.poll(() => house.pet.stderr).toContain(`Cardputer is not stored here yet. Cannot use ${file}`);
    writeFileSync(file, '{"name": "Claw"}');
    await expect.poll(() => house.run('config', 'get')).toMatch(/language = zh\n.*name = Claw\ndoNotDisturb = true/s);
    await house.deviceSays('config', /language = "zh"\n.*name = "Claw"\ndoNotDisturb = true/s);

    await house.configure({ doNotDisturb: false });
    await house.deviceSays('config doNotDisturb', 'false');
  });
});
