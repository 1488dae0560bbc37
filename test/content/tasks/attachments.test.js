import { expect, test } from "@jest/globals";
import { attachmentsIn } from "../../../src/content/tasks/attachments.js";

const ID = "0a1b2c3d-0000-4000-8000-123456789abc";
const idsIn = (text) => attachmentsIn(text, "https://git.example").map(({ id }) => id);

test.each([
  `![a](https://github.com/user-attachments/assets/${ID})`,
  `<img width="300" src="https://git.example/user-attachments/assets/${ID}">`,
  `See https://github.com/owner/project/assets/12/${ID}.`,
  `![](https://user-images.githubusercontent.com/12/34-${ID}.png)`,
])("%s is GitHub's own", (text) => {
  expect(idsIn(`${text}\n\n${text}`)).toEqual([ID]);
});

test.each([
  `https://github.com.example/user-attachments/assets/${ID}`,
  `https://github.com@example.invalid/user-attachments/assets/${ID}`,
  `http://github.com/user-attachments/assets/${ID}`,
  `https://git.example:8443/user-attachments/assets/${ID}`,
  `https://github.com/user-attachments/assets/${ID}/../../../owner/project/raw/main/a.png`,
  `https://raw.githubusercontent.com/12/34-${ID}.png`,
])("%s is not", (address) => {
  expect([idsIn(`![](${address})`), idsIn(address)]).toEqual([[undefined], []]);
});

test("an address in a block of code shows nothing", () => {
  expect(idsIn(`\`\`\`\n![](https://github.com/user-attachments/assets/${ID})\n\`\`\``)).toEqual([]);
});

test.each(["[](URL)", "[ ](URL)", '<a href="URL"></a>'])("%s shows nothing", (link) => {
  expect(idsIn(link.replace("URL", `https://github.com/user-attachments/assets/${ID}`))).toEqual([]);
});
