export const id = 472;
export const ids = [472];
export const modules = {

/***/ 5472:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publish: () => (/* binding */ publish)
});

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 22 modules
var github = __webpack_require__(92413);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(32716);
;// CONCATENATED MODULE: ./build/github/api.js



/** GitHub allows 65,536 characters in a body; this leaves room for our marker and remarks. */
const BODY_BYTES = 64_000;
const ATTEMPTS = 4;
const LONGEST_WAIT_MS = 90_000;
const REQUEST_TIMEOUT_MS = 60_000;
const refusalSchema = schemas/* object */.Ikc({
    status: schemas/* int */.Whr(),
    message: schemas/* string */.YjP(),
    response: schemas/* object */.Ikc({ headers: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()) }).optional(),
});
const refusalOf = (error) => refusalSchema.safeParse(error).data;
function connectApi(token) {
    const [owner = '', repo = ''] = (process.env.GITHUB_REPOSITORY ?? '').split('/');
    const octokit = (0,github/* getOctokit */.Q)(token, { baseUrl: process.env.GITHUB_API_URL ?? 'https://api.github.com' });
    octokit.hook.wrap('request', async (send, request) => {
        for (let attempt = 1;; attempt++) {
            try {
                // The hooks inside this one are bound to this very object.
                request.request = { ...request.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
                return await send(request);
            }
            catch (error) {
                const wait = rateLimitWait(error) ?? (mayRepeat(request, error) ? 250 * 2 ** attempt : Infinity);
                if (attempt === ATTEMPTS || wait > LONGEST_WAIT_MS)
                    throw error;
                await (0,promises_.setTimeout)(wait);
            }
        }
    });
    return { octokit, repo: { owner, repo } };
}
/** How long GitHub asks us to wait, if this is a rate limit and not a missing permission. */
function rateLimitWait(error) {
    const refusal = refusalOf(error);
    if (refusal?.status !== 403 && refusal?.status !== 429)
        return undefined;
    const headers = refusal.response?.headers ?? {};
    if (Number(headers['retry-after']) >= 0)
        return Number(headers['retry-after']) * 1000;
    if (headers['x-ratelimit-remaining'] === '0' && Number(headers['x-ratelimit-reset']) > 0) {
        return Math.max(1000, Number(headers['x-ratelimit-reset']) * 1000 - Date.now());
    }
    return refusal.status === 429 || /rate limit/i.test(refusal.message) ? 60_000 : undefined;
}
/** A request that failed on the server may have taken effect, and only git objects can be created twice unseen. */
function mayRepeat({ method, url }, error) {
    return (refusalOf(error)?.status ?? 0) >= 500 && (method !== 'POST' || /\/git\/(blobs|trees|commits)$/.test(url));
}
async function unlessMissing(request) {
    try {
        return (await request).data;
    }
    catch (error) {
        if (refusalOf(error)?.status === 404)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./build/render/markdown.js
var markdown = __webpack_require__(5120);
;// CONCATENATED MODULE: ./build/github/comment.js



/** Keeps one comment for this step up to date on the pull request. */
async function publishComment(api, report, event, step) {
    const pull = await findPull(api, event);
    if (!pull)
        return (0,finding/* note */.N4)('not-published', 'No comment was written, as this run belongs to no open pull request.');
    const judged = event.subject ?? event.tested?.sha;
    if (judged && pull.head.sha !== judged) {
        return (0,finding/* note */.N4)('not-published', 'No comment was written, as the pull request has a newer commit than this run saw.');
    }
    const marker = `<!-- patchgate:${step} -->`;
    const earlier = await findOwnComment(api, pull.number, marker);
    if (!earlier && report.verdict === 'skipped') {
        return (0,finding/* note */.N4)('not-published', 'No comment was written, as the tests were green already.');
    }
    const body = `${marker}\n\n${(0,markdown/* renderMarkdown */.G)(report, { maxBytes: BODY_BYTES })}`;
    const { issues } = api.octokit.rest;
    const { data } = earlier
        ? await issues.updateComment({ ...api.repo, comment_id: earlier.id, body })
        : await issues.createComment({ ...api.repo, issue_number: pull.number, body });
    return (0,finding/* note */.N4)('published', `The result is in the comment ${data.html_url}`);
}
async function findPull({ octokit, repo }, { pullNumber, tested, source }) {
    if (pullNumber)
        return (await octokit.rest.pulls.get({ ...repo, pull_number: pullNumber })).data;
    if (!tested)
        return undefined;
    const head = `${source?.split('/')[0] ?? repo.owner}:${tested.branch}`;
    return (await octokit.rest.pulls.list({ ...repo, state: 'open', head })).data[0];
}
/** Anyone can paste the marker, so the author counts too. */
async function findOwnComment(api, pull, marker) {
    const { paginate, rest } = api.octokit;
    const marked = await paginate(rest.issues.listComments, { ...api.repo, issue_number: pull, per_page: 100 }, (page) => page.data.filter(({ body }) => body?.startsWith(marker)));
    if (marked.length === 0)
        return undefined;
    const login = await ownLogin(api);
    return marked.findLast(({ user }) => (login ? user?.login === login : user?.type === 'Bot'));
}
/** The token of a job or an app belongs to no user, and GitHub refuses it this question. */
async function ownLogin({ octokit }) {
    try {
        return (await octokit.rest.users.getAuthenticated()).data.login;
    }
    catch (error) {
        if (refusalOf(error)?.status === 403)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./build/github/event.js
var github_event = __webpack_require__(6830);
// EXTERNAL MODULE: ./build/github/own-work.js
var own_work = __webpack_require__(34682);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/modes/run.js
var run = __webpack_require__(29226);
// EXTERNAL MODULE: ./build/words.js
var words = __webpack_require__(39181);
// EXTERNAL MODULE: ./build/patch/read.js
var read = __webpack_require__(90029);
;// CONCATENATED MODULE: ./build/github/commit.js



const MAX_FILES = 50;
const FILE_MODES = ['100644', '100755', '120000'];
/**
 * Reads the patch against the commit as GitHub has it. The checkout would not do: it may hold the base's side of a
 * trial merge, converted line endings, uncommitted edits, or the patch itself.
 */
async function changesOn(api, tree, diff) {
    const entryAt = remoteEntries(api, tree);
    const reading = await readAgainst(async (path) => contentOf(api, await entryAt(path)), Buffer.from(diff));
    if (reading.kind === 'outside')
        throw new errors/* UserError */.y(`The patch names ${reading.path}, outside the repository.`);
    if (reading.kind === 'unusable') {
        throw new errors/* UserError */.y(`The patch fits the code that was tested, but not the branch by itself: ${reading.reason}`);
    }
    const { changes } = reading.patch;
    const steering = changes.find(({ path }) => /^\.github(\/|$)/i.test(path));
    if (steering)
        throw new errors/* UserError */.y(`The patch changes ${steering.path}; a person must apply changes under .github.`);
    const link = changes.find(({ after }) => after?.mode === '120000');
    if (link)
        throw new errors/* UserError */.y(`The patch writes the symbolic link ${link.path}, which a person must apply.`);
    if (changes.length > MAX_FILES)
        throw new errors/* UserError */.y(`The patch changes more than ${MAX_FILES} files.`);
    for (const { path, before } of changes) {
        if (!before && (await entryAt(path)))
            throw new errors/* UserError */.y(`The patch adds ${path}, which is a folder.`);
    }
    return changes;
}
/** The reader cannot wait for the network, so it runs again until it has had every file that it asks for. */
async function readAgainst(fetchFile, diff) {
    const files = new Map();
    for (;;) {
        const wanted = new Set();
        const reading = (0,read/* readDiff */.i)(diff, {
            paths: [...files].flatMap(([path, state]) => (state ? [path] : [])).sort(),
            read: (path) => {
                if (!files.has(path))
                    wanted.add(path);
                return files.get(path);
            },
        });
        if (wanted.size === 0)
            return reading;
        if (files.size + wanted.size > 10 * MAX_FILES)
            throw new errors/* UserError */.y(`The patch changes more than ${MAX_FILES} files.`);
        for (const path of wanted)
            files.set(path, await fetchFile(path));
    }
}
/** Walks folder by folder, since GitHub cuts the recursive listing of a large repository short. */
function remoteEntries({ octokit, repo }, root) {
    const folders = new Map();
    const list = async (sha) => {
        const entries = folders.get(sha) ?? (await octokit.rest.git.getTree({ ...repo, tree_sha: sha })).data.tree;
        folders.set(sha, entries);
        return entries;
    };
    return async (path) => {
        let entry = { sha: root, type: 'tree' };
        for (const name of path.split('/')) {
            if (entry?.type === 'commit')
                throw new errors/* UserError */.y(`The patch changes ${path}, which lies in a submodule.`);
            if (entry?.type !== 'tree')
                return undefined;
            entry = (await list(entry.sha)).find((item) => item.path === name);
        }
        return entry;
    };
}
async function contentOf({ octokit, repo }, entry) {
    const mode = FILE_MODES.find((known) => known === entry?.mode);
    if (!entry || !mode)
        return undefined;
    const { data } = await octokit.rest.git.getBlob({ ...repo, file_sha: entry.sha });
    return { bytes: Buffer.from(data.content, 'base64'), mode };
}
async function createTree({ octokit, repo }, base, changes) {
    const tree = [];
    for (const { path, before, after } of changes) {
        const content = after?.bytes.toString('base64');
        const blob = content === undefined ? null : await octokit.rest.git.createBlob({ ...repo, content, encoding: 'base64' });
        tree.push({ path, mode: (after ?? before)?.mode, type: 'blob', sha: blob && blob.data.sha });
    }
    return (await octokit.rest.git.createTree({ ...repo, base_tree: base, tree })).data.sha;
}
/** With no author given, GitHub signs the commit. */
async function createCommit({ octokit, repo }, { title, tree, parent }) {
    const message = `${title}\n\n${(0,own_work/* trailerFor */.zU)(tree)}`;
    return (await octokit.rest.git.createCommit({ ...repo, message, tree, parents: [parent] })).data.sha;
}

;// CONCATENATED MODULE: ./build/github/pull-request.js









const withheld = (reason) => (0,finding/* note */.N4)('not-published', `No pull request was opened or updated, as ${reason}.`);
/** Keeps one branch of our own, with one commit, and one pull request from it to the branch that was tested. */
async function publishPull(api, report, event, step) {
    const patch = (0,run/* offeredPatch */.e7)(report);
    const target = event.tested;
    if (!patch)
        return withheld('there is no patch to propose');
    if (event.fromFork)
        return withheld('the branch lies in a fork');
    if (event.name === 'merge_group' || !target)
        return withheld('the commit that was tested is not that of a branch');
    if ((0,own_work/* startedByOwnWork */.Sq)(event) || target.branch.startsWith(own_work/* BRANCH_PREFIX */.sM)) {
        return withheld('the commit that was tested is itself a patch from patchgate');
    }
    const tip = await tipOf(api, target.branch);
    const moved = tip !== target.sha;
    if (!tip || (moved && !(await isAhead(api, tip, target.sha)))) {
        return withheld(`${target.branch} no longer holds the commit that was tested`);
    }
    const { pulls } = api.octokit.rest;
    const branch = `${own_work/* BRANCH_PREFIX */.sM}${step}/${target.branch}`;
    const route = { ...api.repo, head: `${api.repo.owner}:${branch}`, base: target.branch };
    const earlier = await api.octokit.paginate(pulls.list, { ...route, state: 'all', per_page: 100 });
    const marker = `<!-- patchgate-patch:${(0,external_node_crypto_.createHash)('sha256').update(patch).digest('hex')} -->`;
    const declined = earlier.find((pull) => pull.state === 'closed' && !pull.merged_at && pull.body?.startsWith(marker));
    const open = earlier.find((pull) => pull.state === 'open');
    if (declined && !open)
        return withheld(`a person closed ${declined.html_url}, which held the same patch`);
    const aim = (report.merged ?? report.mode) === 'strengthen' ? 'Strengthen the tests' : 'Fix the failing tests';
    const title = (0,words/* clip */.$Q)(`${aim} on ${target.branch}`, 200);
    if (!(await pushPatch(api, { branch, target, patch, title })))
        return withheld('a run on a newer commit got there first');
    const remark = moved ? `> The branch has moved on since ${target.sha}, on which this patch was tested.\n\n` : '';
    const body = `${marker}\n\n${remark}${(0,markdown/* renderMarkdown */.G)(report, { maxBytes: BODY_BYTES })}`;
    const { data } = open
        ? await pulls.update({ ...api.repo, pull_number: open.number, body })
        : await pulls.create({ ...route, title, body });
    return (0,finding/* note */.N4)('published', `The patch is in the pull request ${data.html_url}`);
}
/** False if the branch already holds a patch for a later commit. */
async function pushPatch(api, { branch, target, patch, title }) {
    const { git } = api.octokit.rest;
    const commitAt = async (sha) => (await git.getCommit({ ...api.repo, commit_sha: sha })).data;
    const base = (await commitAt(target.sha)).tree.sha;
    const changes = await changesOn(api, base, patch);
    const tip = await tipOf(api, branch);
    const current = tip ? await commitAt(tip) : undefined;
    // Once the target holds all of the branch, moving the branch loses nothing.
    const isSpent = async (sha) => sha === target.sha || (await isAhead(api, target.sha, sha));
    if (current && !(0,own_work/* isOwnCommit */.uv)({ message: current.message, tree: current.tree.sha }) && !(await isSpent(current.sha))) {
        throw editedByPerson(branch);
    }
    const parent = current?.parents[0]?.sha;
    if (parent && parent !== target.sha && (await isAhead(api, parent, target.sha)))
        return false;
    const tree = await createTree(api, base, changes);
    if (parent === target.sha && current?.tree.sha === tree)
        return true;
    const sha = await createCommit(api, { title, tree, parent: target.sha });
    if (!tip) {
        await git.createRef({ ...api.repo, ref: `refs/heads/${branch}`, sha });
        return true;
    }
    // A forced update takes no condition, so look again at the last moment.
    if ((await tipOf(api, branch)) !== tip)
        throw editedByPerson(branch);
    await git.updateRef({ ...api.repo, ref: `heads/${branch}`, sha, force: true });
    return true;
}
const editedByPerson = (branch) => new errors/* UserError */.y(`Somebody else has pushed to ${branch}, so it was left alone. Merge or delete it to get new patches.`);
async function tipOf({ octokit, repo }, branch) {
    return (await unlessMissing(octokit.rest.git.getRef({ ...repo, ref: `heads/${branch}` })))?.object.sha;
}
async function isAhead({ octokit, repo }, later, earlier) {
    const basehead = `${earlier}...${later}`;
    const comparison = octokit.rest.repos.compareCommitsWithBasehead({ ...repo, basehead, per_page: 1 });
    return (await unlessMissing(comparison))?.status === 'ahead';
}

;// CONCATENATED MODULE: ./build/github/publish.js







const CHANNELS = {
    comment: { send: publishComment, permissions: '`pull-requests: write`' },
    'pull-request': { send: publishPull, permissions: '`contents: write` and `pull-requests: write`' },
};
/** Says where the result went, or why it did not. It never throws: the verdict stands either way. */
async function publish(report, options, cwd) {
    if (options.publish === 'none')
        return [];
    const { send, permissions } = CHANNELS[options.publish];
    let event;
    try {
        if (report.shard)
            throw new errors/* UserError */.y('One shard has no verdict of its own. Set publish on the merge step.');
        if (!options.githubToken)
            throw new errors/* UserError */.y("Input github-token is empty. Leave it unset to use the job's token.");
        event = await (0,github_event/* readEvent */.j)(cwd);
        return [await send(connectApi(options.githubToken), report, event, (0,own_work/* stepId */.eR)(options))];
    }
    catch (error) {
        return [(0,finding/* warn */.R8)('publish-failed', `The ${options.publish} was not published. ${explain(error, permissions, event)}`)];
    }
}
function explain(error, permissions, event) {
    const refusal = refusalOf(error);
    if (!refusal)
        return (0,errors/* messageOf */.b)(error);
    const said = `GitHub answered ${refusal.status}: ${refusal.message.slice(0, 300)}`;
    if (rateLimitWait(error) !== undefined)
        return `The token's rate limit is spent; run the job again later. ${said}`;
    if (refusal.status === 401)
        return `Input github-token is wrong or has expired. ${said}`;
    if (/not permitted to create/i.test(refusal.message)) {
        return 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General.';
    }
    if (refusal.status !== 403 && refusal.status !== 404)
        return said;
    if (event?.fromFork && event.name === 'pull_request') {
        return 'A pull request from a fork gets a read-only token; the result is in the job summary.';
    }
    return `Give the job ${permissions} under \`permissions\`. ${said}`;
}


/***/ })

};
