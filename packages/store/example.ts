import { Grants, resolvePlaces } from "@crystal-tools/store";
import { readLog } from "@crystal-tools/store/log";

const { home, workspace } = resolvePlaces({ home: "home", workspace: "." });

// Any number of processes may change the file at once.
const grants = new Grants(home);
await grants.add({ tool: "deploy", source: "home", set: "deploy", workspace });
console.log(grants.in(workspace).map(({ tool }) => tool)); // [ 'deploy' ]

console.log(readLog(home, { status: "denied" }).calls.length); // 0
