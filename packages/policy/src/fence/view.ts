import { homedir } from "node:os";
import path from "node:path";
import {
  childOf,
  componentsOf,
  expandTilde,
  fold,
  isInside,
  nearestIn,
  realLocation,
  resolvePath,
} from "@crystal-tools/files";
import { IN_USER_FOLDER, namesCredential } from "./credentials.ts";
import { type HomePlaces, locateHome, type PrivilegedPlaces } from "./landmarks.ts";
import { RUNS_CODE_LATER } from "./privileged.ts";

/** Few paths have one of these names, so the rest need no look at the user's folder. */
const MAY_BE_OF_USER = new RegExp(IN_USER_FOLDER.map((name) => RegExp.escape(path.basename(name))).join("|"));

/** What all the judgements of one fence share. */
export interface Layout {
  readonly workspace: string;
  readonly home: string;
  /** The real locations of `toolPaths`, by their folded spelling. */
  readonly toolPaths: () => ReadonlyMap<string, string>;
  readonly privilegedPlaces: (realHome: string) => PrivilegedPlaces;
  readonly isProtected: ((file: string) => boolean) | undefined;
  readonly protectedBases: () => readonly string[];
}

export interface RatedPath {
  /** Absolute and free of symlinks. */
  readonly path: string;
  readonly credential: boolean;
  readonly privileged: boolean;
}

/**
 * The fence at one moment. It looks up what judgements have in common once, when one first needs it, so use it for a
 * single synchronous step and take a new one after any wait.
 */
export class View {
  readonly layout: Layout;
  readonly #plain = new Set<string>();
  #home: HomePlaces | undefined;
  #places: PrivilegedPlaces | undefined;

  constructor(layout: Layout) {
    this.layout = layout;
  }

  get home(): HomePlaces {
    this.#home ??= locateHome(this.layout.home);
    return this.#home;
  }

  get places(): PrivilegedPlaces {
    this.#places ??= this.layout.privilegedPlaces(this.home.folder);
    return this.#places;
  }

  /**
   * Where a path leads, with each protection that it has there or as written. Privilege stops only writes and takes
   * longest to find out, so `isRead` leaves it out.
   */
  rate(written: string, follow?: boolean, isRead = false): RatedPath | { readonly invalid: string } {
    const { workspace } = this.layout;
    const expanded = expandTilde(written);
    const resolved = resolvePath(expanded, workspace, { follow, plain: this.#plain });
    if ("invalid" in resolved) return resolved;
    const spellings = [...new Set([resolved.path, path.resolve(workspace, expanded)])];
    return {
      path: resolved.path,
      privileged: !isRead && spellings.some((spelling) => this.isPrivileged(spelling)),
      credential: spellings.some((spelling) => this.isCredential(spelling)),
    };
  }

  isCredential(file: string): boolean {
    const { workspace, isProtected } = this.layout;
    if (namesCredential(componentsOf(file, workspace)) || isProtected?.(file)) return true;
    const folded = fold(file);
    const holds = (place: string): boolean => isInside(fold(place), folded) && !isInside(place, workspace);
    const { folder, credentials, linkedCredentials } = this.home;
    return (
      (isInside(fold(folder), folded) && credentials.some(holds)) ||
      linkedCredentials.some(holds) ||
      (MAY_BE_OF_USER.test(folded) && IN_USER_FOLDER.flatMap(spellingsInUserFolder).some(holds))
    );
  }

  /** Whether changing it would define tools or run code later. */
  isPrivileged(file: string): boolean {
    const folded = fold(file);
    const holds = (folder: string): boolean => isInside(fold(folder), folded);
    return (
      this.isPrivilegedItself(file) ||
      this.places.toolTrees.some((tree) => holds(tree) && !holds(childOf(tree, "data")))
    );
  }

  /** The same, for any reason but that it lies in the home or in `.crystal`. */
  isPrivilegedItself(file: string): boolean {
    const { workspace } = this.layout;
    const names = isInside(workspace, file) ? componentsOf(file, workspace) : [];
    if (names.some((name) => RUNS_CODE_LATER.has(name))) return true;

    const folded = fold(file);
    return (
      nearestIn(this.layout.toolPaths(), folded) !== undefined ||
      this.places.elsewhere.some((folder) => isInside(fold(folder), folded))
    );
  }
}

/** A path in the user's folder, as written and where that leads. */
export function spellingsInUserFolder(name: string): string[] {
  const written = path.join(homedir(), name);
  return [written, path.join(realLocation(homedir()), name), realLocation(written)];
}
