import { expect, test } from "@jest/globals";
import { keyLikeWords, maskWords } from "../../../src/content/text/key-like.js";

test("added words that could be a key are masked, and names and old words are not", () => {
  const diff = [
    "diff --git a/settings-2024.js b/settings-2024.js",
    "+++ b/settings-2024.js",
    " const before = 'unchanged_123456';",
    "+const configuration = 'made_up_4f9c2e71b0';",
  ].join("\n");
  const said = "Took KEY=made_up_4f9c2e71b0 out of the configuration in settings-2024.js; unchanged_123456 stays.";
  expect(maskWords(said, keyLikeWords(diff))).toBe(said.replace("made_up_4f9c2e71b0", "***"));
});
