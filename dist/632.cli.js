export const id = 632;
export const ids = [632];
export const modules = {

/***/ 632:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readMutations: () => (/* binding */ readMutations)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(838);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(542);
/* harmony import */ var _system_json_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(578);
/* harmony import */ var _system_report_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(302);
// Reads our report.json or Gremlins' JSON. It loads zod, so import it with `import()`.




const STATUSES = {
    KILLED: 'caught',
    LIVED: 'missed',
    'NOT COVERED': 'unreached',
    'TIMED OUT': 'timeout',
    'NOT VIABLE': 'invalid',
    SKIPPED: 'ignored',
    RUNNABLE: 'untried',
};
const mutation = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(Object.keys(STATUSES)),
    line: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().min(1, { abort: true }),
    column: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().optional(),
});
const gremlins = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    go_module: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    // Go writes an empty list as null.
    files: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ file_name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), mutations: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(mutation).nullable() }))
        .nullable(),
});
const FORMAT = {
    name: 'a mutation report',
    megabytes: 32,
    remedy: "Give bugbait's report.json, or the file from gremlins unleash --output.",
};
async function readMutations(path) {
    const top = (0,_system_json_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readJsonFile */ .J)(path, { ...FORMAT, schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .looseObject */ ._H3({}) });
    if ('schema' in top || 'mutants' in top) {
        const { result, mutants } = await (0,_system_report_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readReport */ .tL)(path);
        if (result === 'error')
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${path} is the report of a run that failed. Give one with verdicts.`);
        return { rows: mutants };
    }
    const { go_module: module, files } = (0,_system_json_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readJsonFile */ .J)(path, { ...FORMAT, schema: gremlins });
    const trials = (files ?? []).flatMap(({ file_name: file, mutations }) => (mutations ?? []).map(({ type = 'a mutant', status, line, column = 1 }) => ({
        ...{ file, line, column },
        status: STATUSES[status],
        description: type,
    })));
    return { trials, module };
}


/***/ })

};
