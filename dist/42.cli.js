export const id = 42;
export const ids = [42];
export const modules = {

/***/ 6042:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reportSchema: () => (/* binding */ reportSchema)
/* harmony export */ });
/* unused harmony export reportJsonSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8816);
/* harmony import */ var _shard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7020);
// Loading zod takes time that a plain check must not pay: import this file with `import()`.


const abort = true;
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP();
const amount = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0);
const position = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr()
    .min(1, { abort })
    .max(2 ** 31 - 1, { abort });
const id = text.regex(/^[\w-]{1,64}$/, { error: 'expected a mutant id', abort });
/** Links and annotations are made from it, so it is neither absolute nor has a `..` part. */
const path = text.regex(/^(?![\\/]|[A-Za-z]:[\\/])(?!(?:[\s\S]*[\\/])?\.\.(?:[\\/]|$))[\s\S]+$/, {
    error: 'expected a path inside the repository',
    abort,
});
const span = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ start: amount, end: amount });
const facts = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id,
    file: path,
    line: position,
    column: position,
    endLine: position,
    endColumn: position,
    operator: text,
    original: text,
    mutated: text,
    function: text,
    complexity: position.optional(),
    before: text,
    after: text,
    syntax: span
        .extend({
        statement: amount,
        block: amount,
        comparison: amount.optional(),
        whenTrue: span.optional(),
        whenFalse: span.optional(),
        inMarkup: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    })
        .optional(),
    newWaiver: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    excuse: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        reason: text,
        unreached: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
        missed: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
        witnesses: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(id).optional(),
    })
        .optional(),
    finding: id.optional(),
    caughtBefore: text.optional(),
    weakenedAt: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ file: path, line: position }).optional(),
});
const missed = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('missed'),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['no-difference', 'not-asserted', 'test-weakened']).optional(),
    hint: text.optional(),
    reachedBy: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text).optional(),
});
const unreached = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('unreached'),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['file-not-loaded', 'line-not-run']),
    detail: text.optional(),
});
const accepted = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ by: text, was: zod__WEBPACK_IMPORTED_MODULE_0__/* .discriminatedUnion */ .gMt('status', [missed, unreached]) });
const row = zod__WEBPACK_IMPORTED_MODULE_0__/* .discriminatedUnion */ .gMt('status', [
    facts.extend({ status: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('caught'), caughtBy: text.optional() }),
    facts.extend(missed.shape),
    facts.extend(unreached.shape),
    facts.extend({ status: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('timeout'), reason: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['time', 'memory']) }),
    facts.extend({ status: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('invalid'), detail: text.optional() }),
    facts.extend({
        status: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('ignored'),
        reason: text.optional(),
        accepted: accepted.optional(),
    }),
    facts.extend({ status: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('untried') }),
]);
const filtered = facts
    .pick({ line: true, column: true, operator: true, original: true, mutated: true })
    .partial()
    .extend({ file: path, reason: text });
const shardNumber = position.max(_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SHARDS */ .Y, { abort });
/** Unknown keys are dropped, so a later release's report still opens. */
const reportSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    schema: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(1),
    base: text,
    commit: text.regex(/^[0-9a-f]{40,64}$/, 'expected a commit hash').optional(),
    result: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['passed', 'missed', 'incomplete', 'error']),
    exitCode: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz([0, 1, 2, 3]),
    complete: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    score: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).max(1).nullable(),
    caught: amount,
    missed: amount,
    unreached: amount,
    timeout: amount,
    invalid: amount,
    ignored: amount,
    skipped: amount,
    policy: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        allowPartial: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
        allowUnreached: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
        failOnMissed: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
        minScore: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).max(1).optional(),
    }),
    command: text.optional(),
    message: text.optional(),
    output: text.optional(),
    stopped: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['budget', 'cancelled', 'unrunnable']).optional(),
    mutants: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(row),
    notAssessed: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ file: path, line: position.optional(), cause: text })),
    newTests: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: text, onBase: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['fails', 'passes', 'does-not-load']) }))
        .optional(),
    filtered: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(filtered).optional(),
    notes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text),
    cost: text.optional(),
    shard: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        index: shardNumber,
        total: shardNumber,
        plan: text.optional(),
        chosen: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(id).optional(),
    })
        .optional(),
    merged: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    lacking: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ shards: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(shardNumber).max(_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SHARDS */ .Y), mutants: amount })
        .optional(),
})
    .meta({ title: 'bugbait report' });
function reportJsonSchema() {
    return z.toJSONSchema(reportSchema, { io: 'input', target: 'draft-7' });
}


/***/ })

};
