import {
  history
} from "./local-history-history.js";
import "./local-history-selected-run.js";
import "./local-nearest-run.js";
import "./local-folder.js";
import "./local-terminal-terminal.js";
import "./content-text-triggers.js";
import "./content-reports-figures.js";
import "./adapters-workspace-json-file.js";
import "./local-history-runs.js";
import "./local-init-project.js";
import "./package-zod.js";
import "./adapters-git-git.js";
import "./core-fold.js";
import "./core-run.js";
import "./core-spending.js";
import "./adapters-git-isolation.js";
import "./content-text-digest.js";
import "./core-names.js";
import "./adapters-process-paths.js";
import "./content-text-redact.js";
import "./content-text-ansi.js";
import "./content-text-encoded-forms.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import "./content-text-cap.js";
import "./core-errors.js";
import "./esbuild-helpers.js";
export {
  history
};
