import { expect, test } from "@jest/globals";
import { hosted } from "./scene.js";

test("the next run finds what earlier steps installed as they left it", async () => {
  const inCheckout = `mkdir -p node_modules/.bin; echo real | tee node_modules/.bin/jest node_modules/gone > .env
    git init -q tools; echo real > tools/lint`;
  const { tree, workspace, start } = await hosted({ ".gitignore": "node_modules\n.env\n" }, { inCheckout });
  for (let run = 0; run < 2; run++) {
    await workspace.checkOutTemporarily(start);
    tree.sh(
      "echo planted | tee node_modules/.bin/jest node_modules/new .env tools/lint > tools/new; rm node_modules/gone",
    );
    await workspace.reset();
    expect(tree.sh("grep -rl planted . || :; cat node_modules/.bin/jest node_modules/gone .env tools/lint")).toBe(
      "real\nreal\nreal\nreal",
    );
  }
});
