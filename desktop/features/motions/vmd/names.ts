// The usual English names of bones and morphs, as the Japanese ones that the rest of the code knows.

const BONES = new Map(
  Object.entries({
    全ての親: ['root', 'master', 'mother', 'motherbone', 'parentnode', 'allparents'],
    センター: ['center', 'centre'],
    グルーブ: ['groove'],
    腰: ['waist'],
    下半身: ['lowerbody'],
    上半身: ['upperbody'],
    上半身2: ['upperbody2'],
    上半身3: ['upperbody3'],
    首: ['neck'],
    頭: ['head'],
    ...onSide('左', 'left'),
    ...onSide('右', 'right'),
  }).flatMap(byEnglish),
);

const MORPHS = new Map(
  Object.entries({
    まばたき: ['blink'],
    笑い: ['smile', 'happy'],
    ウィンク: ['wink', 'winkl'],
    ウィンク2: ['wink2', 'wink2l'],
    ウィンク右: ['winkr'],
    ウィンク2右: ['wink2r'],
    なごみ: ['calm'],
    びっくり: ['surprise', 'surprised'],
    じと目: ['doubt'],
    あ: ['a'],
    い: ['i'],
    う: ['u'],
    え: ['e'],
    お: ['o'],
    ワ: ['wa'],
  }).flatMap(byEnglish),
);

/** Both `left arm` and `arm_L`. */
function onSide(japanese: string, english: string): Record<string, string[]> {
  const limbs = {
    肩: ['shoulder'],
    腕: ['arm'],
    腕捩: ['armtwist'],
    ひじ: ['elbow'],
    中指1: ['middle1', 'middlefinger1'],
    足: ['leg'],
    ひざ: ['knee'],
    足IK: ['legik'],
    足IK親: ['legikp', 'legikparent'],
  };
  return Object.fromEntries(
    Object.entries(limbs).map(([limb, names]) => [
      japanese + limb,
      names.flatMap((name) => [english + name, name + english[0]]),
    ]),
  );
}

function byEnglish([japanese, names]: [string, string[]]): [string, string][] {
  return names.map((name) => [name, japanese]);
}

/** Models differ in whether they spell `ＩＫ`, digits and kana in full width or half. */
export const plainName = (spelt: string): string => spelt.normalize('NFKC').trim();

const bareName = (plain: string): string => plain.toLowerCase().replace(/[\s._-]/g, '');

export const japaneseBone = (plain: string): string | undefined => BONES.get(bareName(plain));
export const japaneseMorph = (plain: string): string | undefined => MORPHS.get(bareName(plain));
