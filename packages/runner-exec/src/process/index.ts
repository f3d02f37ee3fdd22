export {
  type Exit,
  holdWatchdog,
  type ProcessCall,
  type ProcessOptions,
  runProcess,
  type SupervisedProcess,
  startProcess,
  whyUnpassable,
} from "@crystal-tools/process";
