import type { GitSetting } from "@crystal-tools/files";

/** The sections of git-config(1) but for `credential`, `imap` and `sendemail`, and that of Git LFS. */
const SECTIONS = new Set(
  `add advice alias am apply attr author bitmappseudomerge blame branch browser bundle checkout clean clone color column
  commit commitgraph committer completion core diff difftool extensions fastimport feature fetch filter format fsck
  fsmonitor gc gitcvs gitweb gpg grep gui guitool help hook http i18n index init instaweb interactive lfs log lsrefs
  mailinfo mailmap maintenance man merge mergetool notes pack pager pretty promisor protocol pull push rebase receive
  reftable remote remotes repack rerere reset revert safe sequencer showbranch sparse splitindex ssh stash status
  submodule tag tar trace2 trailer transfer uploadarchive uploadpack uploadpackfilter url user versionsort web
  worktree`.split(/\s+/),
);

const SECRET_KEY = /^(http|remote|lfs)\..*(header|cookie|proxy)|^core\.(askpass|gitproxy)$|^gitcvs\.dbpass$/;
const URL_USER = /(?<=:\/\/)\S*(?=@)/g;
/** As in `ada@example.com:app.git`. Elsewhere, such text need not be a URL. */
const SHORT_URL_USER = /^[^\s/]+@[^\s/]+:/;

/** Whether a setting of the user's is of a kind that holds no credential. */
export function mayEnterSandbox({ name, subsection = "", value = "" }: GitSetting): boolean {
  const section = name.slice(0, name.indexOf("."));
  if (!SECTIONS.has(section) || SECRET_KEY.test(name)) return false;
  const holdsUrls = /^(url|remote|branch|submodule|lfs)$/.test(section);
  return ![subsection, value].some((text) => withoutUser(text) !== text || (holdsUrls && SHORT_URL_USER.test(text)));
}

/** Puts a wildcard in place of the user of each URL. */
export function withoutUser(text: string): string {
  return text.replace(URL_USER, "*");
}
