// src/adapters/git/isolation.ts
import { devNull } from "node:os";

// src/core/author.ts
var COMMIT_AUTHOR = {
  name: "github-actions[bot]",
  email: "41898282+github-actions[bot]@users.noreply.github.com"
};

// src/adapters/git/isolation.ts
var INHERITED = /^(PATH|TMPDIR|SYSTEMROOT|DEVELOPER_DIR|LD_LIBRARY_PATH|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|CURL_CA_BUNDLE|GIT_(PROXY_)?SSL_CA(INFO|PATH))$/i;
var FIXED_SETTINGS = {
  "core.hooksPath": devNull,
  "core.attributesFile": devNull,
  "core.fsmonitor": "false",
  "gc.auto": "0",
  "maintenance.auto": "false"
};
function isolatedEnv(outer, gitDir) {
  return {
    ...Object.fromEntries(Object.entries(outer).filter(([name]) => INHERITED.test(name))),
    HOME: gitDir,
    LC_ALL: "C",
    GIT_DIR: gitDir,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_CONFIG_GLOBAL: devNull,
    GIT_ATTR_NOSYSTEM: "1",
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_TERMINAL_PROMPT: "0",
    GIT_DEFAULT_REF_FORMAT: "files",
    GIT_AUTHOR_NAME: COMMIT_AUTHOR.name,
    GIT_AUTHOR_EMAIL: COMMIT_AUTHOR.email,
    GIT_COMMITTER_NAME: COMMIT_AUTHOR.name,
    GIT_COMMITTER_EMAIL: COMMIT_AUTHOR.email
  };
}

export {
  COMMIT_AUTHOR,
  FIXED_SETTINGS,
  isolatedEnv
};
