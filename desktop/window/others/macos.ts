// This has not run on a Mac. Neither NSWorkspace nor `open` needs a permission.
import type { OtherWindow } from '../../base/other-window.ts';
import { runProgram } from '../../base/run-program.ts';

/** The applications that are in the Dock, whose activation policy is 0. */
const LIST = `
  ObjC.import('AppKit');
  const applications = $.NSWorkspace.sharedWorkspace.runningApplications.js;
  JSON.stringify(
    applications
      .filter((each) => Number(each.activationPolicy) === 0 && !each.bundleURL.isNil())
      .map((each) => ({ id: each.bundleURL.path.js, pid: Number(each.processIdentifier), hasKeyboard: each.active })),
  );
`;

export async function listWindows(): Promise<OtherWindow[]> {
  const listed = await runProgram('/usr/bin/osascript', ['-l', 'JavaScript', '-e', LIST]);
  const applications: Pick<OtherWindow, 'id' | 'pid' | 'hasKeyboard'>[] = JSON.parse(listed);
  return applications.map((each) => ({
    ...each,
    title: '',
    raise: async () => void (await runProgram('/usr/bin/open', ['-a', each.id])),
  }));
}
