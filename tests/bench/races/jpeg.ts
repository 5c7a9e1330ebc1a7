import { photo } from "../inputs/photo.ts";
import { imageRace } from "../runner/image-race.ts";

export default imageRace("jpeg", () => photo(4096).jpeg().toBuffer());
