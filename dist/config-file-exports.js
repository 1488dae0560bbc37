import {
  readConfig
} from "./config-file.js";
import "./config-config.js";
import "./config-layers.js";
import "./content-text-digest.js";
import "./core-protected.js";
import "./package-picomatch.js";
import "./content-text-yaml.js";
import "./content-text-duration.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import "./content-text-cap.js";
import "./core-errors.js";
import "./esbuild-helpers.js";
export {
  readConfig
};
