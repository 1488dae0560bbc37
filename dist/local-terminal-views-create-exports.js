import {
  createView,
  showFailure
} from "./local-terminal-views-create.js";
import "./package-picocolors.js";
import "./local-terminal-terminal.js";
import "./content-reports-lines.js";
import "./content-prompts-feedback.js";
import "./content-text-triggers.js";
import "./content-reports-figures.js";
import "./content-text-logs.js";
import "./core-fold.js";
import "./core-run.js";
import "./core-spending.js";
import "./content-text-digest.js";
import "./core-names.js";
import "./content-text-redact.js";
import "./content-text-ansi.js";
import "./content-text-encoded-forms.js";
import "./content-text-duration.js";
import "./content-text-lines.js";
import "./content-text-cap.js";
import "./core-errors.js";
import "./esbuild-helpers.js";
export {
  createView,
  showFailure
};
