export const id = 184;
export const ids = [184];
export const modules = {

/***/ 8142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NZ: () => (/* binding */ NO_REPOSITORY),
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   fC: () => (/* binding */ noToken),
/* harmony export */   fm: () => (/* binding */ findToken),
/* harmony export */   wo: () => (/* binding */ requireAccess),
/* harmony export */   xE: () => (/* binding */ refusedAccess)
/* harmony export */ });
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6993);
/* harmony import */ var _agents_find_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9215);
/* harmony import */ var _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6215);
/* harmony import */ var _process_search_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1084);




const GITHUB = "https://github.com";
const TOKEN_VARIABLES = ["GH_TOKEN", "GITHUB_TOKEN"];
const ENTERPRISE_VARIABLES = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];
const FULL_NAME = /^([\w-][\w.-]*)\/(?!\.+$)([\w.-]+)$/;
const NO_REPOSITORY = "This folder has no `origin` remote on GitHub. Add one, or set GITHUB_REPOSITORY to OWNER/NAME.";
/** The repository that `dir` is a clone of, and the person's own token for it. */
async function requireAccess(dir, env) {
    const address = await findRepository(dir, env);
    if (!address)
        throw new _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(NO_REPOSITORY);
    const token = await findToken(address, env);
    if (!token)
        throw new _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(noToken(address, env));
    return { address, token };
}
async function findRepository(dir, env) {
    const [server, api, graphql] = ["SERVER", "API", "GRAPHQL"].map((name) => urlIn(env, `GITHUB_${name}_URL`));
    const remote = parseOrigin(await output("git", ["-C", dir, "remote", "get-url", "origin"], env));
    // An SSH host may be an alias. A web address on another server is some other repository.
    const elsewhere = server && remote?.url.protocol !== "ssh:" && remote?.url.hostname !== new URL(server).hostname;
    const origin = elsewhere ? undefined : remote;
    const [, namedOwner, namedRepo] = FULL_NAME.exec(env.GITHUB_REPOSITORY?.trim() ?? "") ?? [];
    const { owner, repo } = origin ?? { owner: namedOwner, repo: namedRepo };
    if (!owner || !repo)
        return undefined;
    const serverUrl = server ?? serverOf(origin?.url, api, env);
    const { host, protocol } = new URL(serverUrl);
    const apiUrl = api ?? (/^github\.com$|\.ghe\.com$/.test(host) ? `${protocol}//api.${host}` : `${serverUrl}/api/v3`);
    return { owner, repo, serverUrl, apiUrl, graphqlUrl: graphql ?? `${apiUrl.replace(/\/v3$/, "")}/graphql` };
}
/**
 * A remote is no reason to trust its host: anyone's repository can be cloned. So a variable's token goes only to
 * github.com or to a server that the person has named, and the GitHub CLI's only to the server that it came from.
 */
async function findToken(address, env) {
    const { host } = new URL(address.serverUrl);
    const names = isNamed(address, env)
        ? [...(host === "github.com" ? [] : ENTERPRISE_VARIABLES), ...TOKEN_VARIABLES]
        : [];
    const given = names.map((name) => env[name]?.trim()).find(Boolean);
    if (given)
        return given;
    if (![address.apiUrl, address.graphqlUrl].every((url) => belongsTo(url, host)))
        return undefined;
    // Left in place, these would be gh's answer for any host.
    const unset = Object.fromEntries([...TOKEN_VARIABLES, ...ENTERPRISE_VARIABLES].map((name) => [name, undefined]));
    return output("gh", ["auth", "token", "--hostname", host], { ...env, ...unset });
}
function noToken(address, env) {
    const { host } = new URL(address.serverUrl);
    if (isNamed(address, env))
        return `There is no token for ${host}. Set GH_TOKEN, or log in with \`gh auth login\`.`;
    return `The remote \`origin\` is on ${host}, for which there is no token. If that is a GitHub server, log in with \`gh auth login --hostname ${host}\`, or set GITHUB_SERVER_URL to it beside GH_TOKEN.`;
}
/** For GitHub's 401 or 404 on the repository itself. */
function refusedAccess({ owner, repo }, status) {
    if (status === 401)
        return "GitHub does not accept the token. Set GH_TOKEN to a valid one, or run `gh auth login`.";
    return `There is no repository ${owner}/${repo} that the token can see. Check the remote \`origin\`, and give the token access to it.`;
}
function isNamed({ serverUrl, apiUrl }, env) {
    const { host } = new URL(serverUrl);
    if (serverUrl === GITHUB || env.GITHUB_SERVER_URL?.trim() || env.GH_HOST?.trim().toLowerCase() === host)
        return true;
    return Boolean(env.GITHUB_API_URL?.trim()) && belongsTo(apiUrl, host);
}
function belongsTo(url, host) {
    return [host, `api.${host}`].includes(new URL(url).host);
}
/** Plain HTTP is used only where the person has given such an address. */
function serverOf(remote, api, env) {
    const fromApi = api && new URL(api).origin.replace("//api.", "//");
    if (!remote)
        return fromApi ?? (/^[\w.-]+$/.test(env.GH_HOST ?? "") ? `https://${env.GH_HOST}` : GITHUB);
    if (/^(?:www\.|ssh\.)?github\.com$/i.test(remote.hostname))
        return GITHUB;
    if (remote.origin === fromApi)
        return fromApi;
    return `https://${remote.protocol === "ssh:" ? remote.hostname.toLowerCase() : remote.host}`;
}
function parseOrigin(text = "") {
    const written = text.includes("://") ? text : text.replace(/^([^/:]{2,}):\/?/, "ssh://$1/");
    const url = URL.canParse(written) ? new URL(written) : undefined;
    if (!url || !["https:", "http:", "ssh:", "git:"].includes(url.protocol) || !url.hostname)
        return undefined;
    const [, owner, repo] = FULL_NAME.exec(url.pathname.replace(/^\/|(?:\.git)?\/*$/g, "")) ?? [];
    return owner && repo ? { url, owner, repo } : undefined;
}
function urlIn(env, name) {
    const text = env[name]?.trim().replace(/\/+$/, "");
    if (!text)
        return undefined;
    if (/^https?:\/\//i.test(text) && URL.canParse(text))
        return text;
    throw new _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${name} is not a web address. Give one that starts with https://, or unset it.`);
}
/** What a program prints, if it is installed and succeeds. */
async function output(name, args, env) {
    const program = await (0,_agents_find_js__WEBPACK_IMPORTED_MODULE_0__/* .findProgram */ .Kp)([name], (0,_process_search_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .withTrustedSearch */ .C)(env, { workTree: process.cwd() }));
    if (!program)
        return undefined;
    const result = await (0,execa__WEBPACK_IMPORTED_MODULE_3__/* .execa */ .Ho)(program, args, { env, extendEnv: false, stdin: "ignore", timeout: 30_000, reject: false });
    return result.failed ? undefined : result.stdout.trim() || undefined;
}


/***/ }),

/***/ 6132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   issueArchive: () => (/* binding */ issueArchive)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2539);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(668);
/* harmony import */ var _github_credentials_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6037);
/* harmony import */ var _github_hub_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(784);
/* harmony import */ var _journal_hosted_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7120);
/* harmony import */ var _journal_lease_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3613);
/* harmony import */ var _process_search_paths_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1084);
/* harmony import */ var _settings_refs_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3003);
/* harmony import */ var _settings_values_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(535);
/* harmony import */ var _shift_holder_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4120);
/* harmony import */ var _shift_target_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(2235);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(5377);
/* harmony import */ var _github_access_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(8142);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(4324);

















/** An issue's journal, fetched into a scratch directory. Neither GitHub nor the person's repository is written to. */
async function issueArchive(number, choice) {
    const env = (0,_process_search_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .withTrustedSearch */ .C)(process.env, { workTree: process.cwd() });
    const prefix = (0,_settings_refs_js__WEBPACK_IMPORTED_MODULE_10__/* .readJournalRefs */ ["if"])(new _settings_values_js__WEBPACK_IMPORTED_MODULE_11__/* .Values */ .JL((0,_flags_js__WEBPACK_IMPORTED_MODULE_13__/* .settingsSource */ .dU)(choice)));
    const { address, token } = await (0,_github_access_js__WEBPACK_IMPORTED_MODULE_14__/* .requireAccess */ .wo)(process.cwd(), env);
    const credentials = (0,_github_credentials_js__WEBPACK_IMPORTED_MODULE_5__/* .fixedToken */ .W)(token);
    const hub = (0,_github_hub_js__WEBPACK_IMPORTED_MODULE_6__/* .connect */ .N)(address, credentials, { mask: (text) => text, warn: () => undefined });
    const isGone = (holder) => (0,_shift_holder_js__WEBPACK_IMPORTED_MODULE_12__/* .holderIsGone */ .W)(hub, holder);
    const { key } = (0,_shift_target_js__WEBPACK_IMPORTED_MODULE_16__/* .issueTarget */ .Xp)(number);
    const scratch = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "ralph-"));
    const close = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(scratch, { recursive: true, force: true });
    try {
        const git = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .openGit */ .z)({ gitDir: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, "git"), env });
        const remote = new _git_remote_js__WEBPACK_IMPORTED_MODULE_4__/* .Remote */ .V({ git, url: `${(0,_github_hub_js__WEBPACK_IMPORTED_MODULE_6__/* .repositoryUrl */ .E)(address)}.git`, token: credentials.token });
        const stored = await new _journal_hosted_js__WEBPACK_IMPORTED_MODULE_7__/* .HostedJournals */ .W({ git, remote, isGone, me: {} }, prefix).read(key);
        return {
            runs: (0,_runs_js__WEBPACK_IMPORTED_MODULE_15__/* .runsIn */ .UN)(stored.events),
            hasCurrent: true,
            live: await (0,_journal_lease_js__WEBPACK_IMPORTED_MODULE_8__/* .isHeld */ .i7)(stored.lock, { isGone }),
            absent: `Issue #${number} has no run: there is no journal at ${prefix}/${key}. Check the number and --journal-refs.`,
            async snapshots({ branch, pull }) {
                // A merged branch is deleted, but GitHub keeps its commits under the pull request.
                const branches = branch ? [branch.base, branch.name].map((name) => `refs/heads/${name}`) : [];
                const refs = [...branches, ...(pull ? [`refs/pull/${pull.number}/head`] : [])].filter(_settings_refs_js__WEBPACK_IMPORTED_MODULE_10__/* .isRefName */ .pA);
                for (const [index, ref] of refs.entries())
                    await remote.fetch(ref, `refs/seen/${index}`);
                return git;
            },
            close,
        };
    }
    catch (error) {
        close();
        throw error;
    }
}


/***/ }),

/***/ 4889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ criteriaOf)
/* harmony export */ });
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4261);
/* harmony import */ var _text_similar_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6158);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2952);



const SECTION = /^(?:\d+ )*acceptance criteri(?:a|on)\b/;
const PLACEHOLDER = /^(?:|no response|none|n a|tbd|todo|(?:criterion|criteria|item) \d+|(?:first|second|third) criterion)$/;
/** Boxes that an issue form has its author tick. They ask nothing of the change. */
const PLEDGE = /^i (?:have |ve )?(?:searched|read|checked|agree|confirm|am willing|m willing)\b/;
/** What a task must meet: its "acceptance criteria" section and its checklist, in the order written. */
function criteriaOf(markdown) {
    const lines = (0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .outlineOf */ .W4)((0,_text_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .withLf */ .$A)(markdown).replace(/^\uFEFF/, ""));
    const section = sectionOf(lines);
    const inSection = new Set(section);
    const hasItems = section.some((index) => lines[index]?.kind === "item");
    const criteria = lines.flatMap((line, index) => {
        if (line.kind === "item" && (line.box || inSection.has(index)))
            return (0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .wrappedText */ .rr)(lines, index);
        if (line.kind !== "prose")
            return [];
        const opensParagraph = lines[index - 1]?.kind !== "prose" || !inSection.has(index - 1);
        return !hasItems && inSection.has(index) && opensParagraph ? (0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .wrappedText */ .rr)(lines, index) : sameLineCriterion(line);
    });
    return [...new Set(criteria.map((text) => text.replace(/^<!--[^]*-->$/, "")).filter(isCriterion))];
}
/** The numbers of the lines under every "acceptance criteria" title. */
function sectionOf(lines) {
    const section = [];
    let title;
    let hasItems = false;
    lines.forEach((line, index) => {
        const label = (0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(line);
        if (isTitle(line)) {
            [title, hasItems] = [line, false];
        }
        else if (title?.kind === "heading") {
            if (line.kind === "heading" && line.depth <= title.depth)
                title = undefined;
            else if (label === undefined)
                section.push(index);
        }
        else if (title) {
            // Without a heading to end it, the section ends where its list does.
            const isPastList = hasItems && line.kind === "prose" && line.depth === 0 && lines[index - 1]?.kind === "blank";
            if (label !== undefined || isPastList)
                title = undefined;
            else
                section.push(index);
            hasItems ||= line.kind === "item";
        }
    });
    return section;
}
function isTitle(line) {
    if ((0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(line) !== undefined)
        return SECTION.test((0,_text_similar_js__WEBPACK_IMPORTED_MODULE_2__/* .normalise */ .j7)(line.text));
    return line.kind === "prose" && (0,_text_similar_js__WEBPACK_IMPORTED_MODULE_2__/* .normalise */ .j7)(line.text) === "acceptance criteria";
}
function sameLineCriterion(line) {
    return /^[*_]{0,2}acceptance criteri(?:a|on)[*_]{0,2}:[*_]{0,2}\s+(\S.*)/i.exec(line.text)?.slice(1) ?? [];
}
function isCriterion(text) {
    const words = (0,_text_similar_js__WEBPACK_IMPORTED_MODULE_2__/* .normalise */ .j7)(text);
    return !PLACEHOLDER.test(words) && !PLEDGE.test(words) && !/^(?:<[^<>]*>|\[[^[\]]*\])$/.test(text);
}


/***/ }),

/***/ 2952:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W4: () => (/* binding */ outlineOf),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   rr: () => (/* binding */ wrappedText)
/* harmony export */ });
/* harmony import */ var _text_blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6410);

/** `markdown` must have LF line ends. */
function outlineOf(markdown) {
    const lines = [];
    let offset = 0;
    for (const block of (0,_text_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .blocksOf */ .S)(markdown)) {
        const isCode = block.kind === "fence" || block.kind === "indented";
        let inComment = false;
        block.text
            .replace(/\n$/, "")
            .split("\n")
            .forEach((raw, index) => {
            inComment ||= block.kind === "html" && raw.trimStart().startsWith("<!--");
            const line = lineOf(raw, offset);
            const previous = lines.at(-1);
            if (isCode || inComment)
                lines.push({ ...line, kind: isCode ? "code" : "comment", box: undefined });
            else if (previous?.kind === "prose" && index > 0 && /^ {0,3}(?:=+|-+)\s*$/.test(raw)) {
                Object.assign(previous, { kind: "heading", depth: raw.includes("=") ? 1 : 2 });
            }
            else
                lines.push(line);
            inComment &&= !raw.includes("-->");
            offset += raw.length + 1;
        });
    }
    return lines;
}
/** An item's text, with the lines that it wraps onto. */
function wrappedText(lines, index) {
    let text = lines[index]?.text ?? "";
    for (let next = index + 1; lines[next]?.kind === "prose" && labelOf(lines[next]) === undefined; next++) {
        text += ` ${lines[next]?.text}`;
    }
    return text.trim();
}
/** The words of a line that titles what follows: a heading, a bold line, or a short line that ends in a colon. */
function labelOf(line) {
    if (line?.kind === "heading")
        return line.text;
    if (line?.kind !== "prose" || line.depth > 1)
        return undefined;
    return /^(?:\*\*[^*]+\*\*:?|__[^_]+__:?|[^.:]{1,40}:)$/.test(line.text) ? line.text : undefined;
}
function lineOf(raw, start) {
    const indent = /^\s*/.exec(raw)?.[0] ?? "";
    const depth = indent.replaceAll("\t", "    ").length;
    const content = raw.slice(indent.length);
    const line = { raw, text: content.trimEnd(), kind: "prose", depth, offset: start + indent.length };
    if (/^(?:[-*_][-*_ ]{2,})?$/.test(line.text))
        return { ...line, kind: "blank" };
    if (content.startsWith(">"))
        return { ...line, kind: "quote" };
    const mark = /^(?:(#{1,6})|[-*+•]|\d{1,9}[.)])(?:\s+|$|(?<=-)(?=\[[ xX]\]\s))/.exec(content);
    if (!mark)
        return line;
    const rest = content.slice(mark[0].length);
    const box = /^\[([ xX~/\u00A0-]?)\](?![(:[])/.exec(rest);
    const text = rest.slice(box?.[0].length).trim();
    return {
        raw,
        text: mark[1] ? text.replace(/ #+$/, "").trimEnd() : text,
        kind: mark[1] ? "heading" : "item",
        depth: mark[1]?.length ?? depth,
        offset: line.offset + mark[0].length,
        ...(box && { box: { checked: /x/i.test(box[0]), width: box[0].length } }),
    };
}


/***/ }),

/***/ 9495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ parseDuration),
/* harmony export */   a: () => (/* binding */ formatDuration)
/* harmony export */ });
const UNITS = [
    [/^(?:ms|msecs?|milliseconds?)$/, 1],
    [/^(?:s|secs?|seconds?)$/, 1000],
    [/^(?:m|mins?|minutes?)$/, 60_000],
    [/^(?:h|hrs?|hours?)$/, 3_600_000],
    [/^(?:d|days?)$/, 86_400_000],
];
/** Milliseconds in `90s`, `1h30m` or `1.5 H`. A bare number other than 0 is refused: its unit would be a guess. */
function parseDuration(text) {
    const written = text.trim().toLowerCase();
    if (/^0+(?:\.0+)?$/.test(written))
        return 0;
    const part = /(\d+(?:\.\d+)?|\.\d+)\s*([a-z]+)\s*/y;
    let total = 0;
    let previousUnit = Infinity;
    do {
        const [, amount, name = ""] = part.exec(written) ?? [];
        const unit = UNITS.find(([pattern]) => pattern.test(name))?.[1];
        if (unit === undefined || unit >= previousUnit)
            return undefined;
        total += Number(amount) * unit;
        previousUnit = unit;
    } while (part.lastIndex < written.length);
    return total <= Number.MAX_SAFE_INTEGER ? Math.round(total) : undefined;
}
/** The form that `parseDuration` reads, to the nearest second once past one. */
function formatDuration(ms) {
    if (!(ms >= 0.5))
        return "0s";
    if (ms < 999.5)
        return `${Math.round(ms)}ms`;
    const seconds = Math.round(ms / 1000);
    const parts = { h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60 };
    return Object.entries(parts)
        .map(([unit, amount]) => (amount > 0 ? `${amount}${unit}` : ""))
        .join("");
}


/***/ }),

/***/ 6158:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j7: () => (/* binding */ normalise),
/* harmony export */   xO: () => (/* binding */ cachingSimilarity)
/* harmony export */ });
/* unused harmony export similarity */
/** Scripts written without spaces, in which each character stands for a word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;
/** Words alone: lower case, without punctuation or Markdown, one space apart. */
function normalise(text) {
    return text
        .normalize("NFKC")
        .toLowerCase()
        .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
        .trim();
}
/** The words that two texts share, as a part of all their words (Jaccard): 1 for the same words, 0 for none in common. */
function similarity(a, b, split = wordsOf) {
    const [first, second] = [split(a), split(b)];
    let shared = 0;
    for (const word of first)
        if (second.has(word))
            shared++;
    const all = first.size + second.size - shared;
    if (all === 0)
        return a.trim() === b.trim() ? 1 : 0;
    return shared / all;
}
/** A `similarity` that splits each text once. Every review compares its findings with all of the run's earlier ones. */
function cachingSimilarity() {
    const cache = new Map();
    const split = (text) => {
        const words = cache.get(text) ?? wordsOf(text);
        cache.set(text, words);
        return words;
    };
    return (a, b) => similarity(a, b, split);
}
function wordsOf(text) {
    return new Set(normalise(text).replace(UNSPACED, " $& ").split(" ").filter(Boolean));
}


/***/ })

};
