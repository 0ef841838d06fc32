export const id = 996;
export const ids = [996];
export const modules = {

/***/ 8996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readMutations: () => (/* binding */ readMutations)
});

// EXTERNAL MODULE: ./.build/model/errors.js
var errors = __webpack_require__(8125);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
;// CONCATENATED MODULE: ./.build/commands/risk/gremlins-schema.js
// The JSON that Gremlins writes. It loads zod, so import it with `import()`.

const GREMLINS_STATUSES = {
    KILLED: 'caught',
    LIVED: 'missed',
    'NOT COVERED': 'unreached',
    'TIMED OUT': 'timeout',
    'NOT VIABLE': 'invalid',
    SKIPPED: 'ignored',
    RUNNABLE: 'untried',
};
const mutation = schemas/* object */.Ikc({
    type: schemas/* string */.YjP().optional(),
    status: schemas/* enum */.k5n(Object.keys(GREMLINS_STATUSES)),
    line: schemas/* int */.Whr().min(1, { abort: true }),
    column: schemas/* int */.Whr().optional(),
});
const gremlinsSchema = schemas/* object */.Ikc({
    go_module: schemas/* string */.YjP().optional(),
    // Go writes an empty list as null.
    files: schemas/* array */.YOg(schemas/* object */.Ikc({ file_name: schemas/* string */.YjP(), mutations: schemas/* array */.YOg(mutation).nullable() }))
        .nullable(),
});
/** Enough to tell Gremlins' JSON from a report of ours. */
const anyObjectSchema = schemas/* looseObject */._H3({});

// EXTERNAL MODULE: ./.build/system/json-file.js
var json_file = __webpack_require__(2037);
// EXTERNAL MODULE: ./.build/system/report-file.js
var report_file = __webpack_require__(1241);
;// CONCATENATED MODULE: ./.build/commands/risk/mutation-file.js
// Reads our report.json or Gremlins' JSON. It loads zod, so import it with `import()`.




const FORMAT = {
    name: 'a mutation report',
    megabytes: 32,
    remedy: "Give bugbait's report.json, or the file from gremlins unleash --output.",
};
async function readMutations(path) {
    const top = (0,json_file/* readJsonFile */.J)(path, { ...FORMAT, schema: anyObjectSchema });
    if ('schema' in top || 'mutants' in top) {
        const { result, mutants } = await (0,report_file/* readReport */.tL)(path);
        if (result === 'error')
            throw new errors/* UserError */.yo(`${path} is the report of a run that failed. Give one with verdicts.`);
        return { rows: mutants };
    }
    const { go_module: module, files } = (0,json_file/* readJsonFile */.J)(path, { ...FORMAT, schema: gremlinsSchema });
    const trials = (files ?? []).flatMap(({ file_name: file, mutations }) => (mutations ?? []).map(({ type = 'a mutant', status, line, column = 1 }) => ({
        file,
        line,
        column,
        status: GREMLINS_STATUSES[status],
        description: type,
    })));
    return { trials, module };
}


/***/ })

};
