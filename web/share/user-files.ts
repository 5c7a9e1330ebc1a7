// The meshes, textures and skies that a scene takes from files.

const roles = ["mesh", "texture", "skybox"];

export interface UserFile {
  role: string;
  /** Its name, or its URL. */
  place: string;
  isLocal: boolean;
  /** Otherwise the scene only remembers it. */
  isChosen: boolean;
  assetName: string;
}

export function userFilesOf(scene: string): UserFile[] {
  const entries = new URLSearchParams(scene.replaceAll("+", "%2B"));
  return roles.flatMap((role) => {
    const url = entries.get(`${role}.url`);
    const place = url || entries.get(`${role}.file`);
    if (!place) return [];
    const assetName = `${role}/${url ? "url" : "file"}/${place}`;
    return { role, place, isLocal: !url, isChosen: entries.get(role) === "file", assetName };
  });
}

/** A sentence on the local files that links to these scenes leave behind, or nothing. */
export function localFilesWarning(scenes: string[]): string {
  const files = scenes.flatMap(userFilesOf).filter(({ isLocal, isChosen }) => isLocal && isChosen);
  const names = [...new Set(files.map(({ place }) => `“${place}”`))];
  if (names.length === 0) return "";
  if (names.length === 1) return `The link will not carry your file ${names[0]}.`;
  return `The link will not carry your files ${names.join(", ")}.`;
}
