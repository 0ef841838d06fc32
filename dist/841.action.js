export const id = 841;
export const ids = [841];
export const modules = {

/***/ 4222:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseConfiguration: () => (/* binding */ parseConfiguration)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8815);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8125);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2136);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3755);
// Reads the text of .bugbait.yml. It loads the YAML library, so it is reached only through `import()`.





const QUOTE = 'Indent with spaces, and quote a value that starts with * or ! or holds ": ".';
function whyRefused(name, known) {
    const option = (0,_table_js__WEBPACK_IMPORTED_MODULE_4__/* .optionsOf */ .cz)().find((one) => one.name === name);
    if (option && !option.notInFile && option.only !== 'cli')
        return `A suite cannot set ${name}, only ${known.join(', ')}. Move it to the top level.`;
    if (option) {
        const where = { action: 'under `with:`', cli: 'as a flag', both: 'under `with:` or as a flag' };
        return `${name} cannot be set in this file. Give it ${where[option.only ?? 'both']}.`;
    }
    const plain = name.slice(0, 60).toLowerCase();
    const near = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(plain, known);
    const hint = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(plain, near) <= Math.max(2, near.length / 3)
        ? `Did you mean ${near}?`
        : `The keys are ${known.join(', ')}.`;
    return `Unknown key ${JSON.stringify(name.slice(0, 60))}. ${hint}`;
}
/** The options that the text sets. Folders are relative to the repository's root. */
function parseConfiguration(text, checkFolder) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_1__/* .LineCounter */ .HN();
    // Every value stays text, as under `with:`, so that `base: 1.10` keeps its zero.
    const settings = { lineCounter, schema: 'failsafe', prettyErrors: false, uniqueKeys: false };
    // The library takes a lone CR for part of a comment, which would then be the whole file.
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(text.replace(/\r\n?/g, '\n'), settings);
    function refuse(at, problem) {
        const offset = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(at) ? at.range?.[0] : Number(at);
        const { line } = lineCounter.linePos(offset || 0);
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${_table_js__WEBPACK_IMPORTED_MODULE_4__/* .CONFIGURATION_FILE */ .oT}, line ${line}: ${problem}`);
    }
    const [flaw] = [...document.errors, ...document.warnings];
    if (flaw?.code === 'MULTIPLE_DOCS')
        refuse(flaw.pos[0], 'A second document starts. Remove `---`.');
    if (flaw)
        refuse(flaw.pos[0], `This is not valid YAML (${flaw.message}). ${QUOTE}`);
    function resolved(node) {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isAlias */ .Vj)(node))
            return node;
        return node.resolve(document) ?? refuse(node, `There is no such anchor. ${QUOTE}`);
    }
    const isEmpty = (node) => !node || ((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(node) && node.type === 'PLAIN' && /^(~|null|)$/.test(String(node.value)));
    function valueOf({ name, key, type, fallback }, node) {
        const isList = Array.isArray(fallback);
        const items = (isList && (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(node) ? node.items : [node]).map((item) => {
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(item))
                return String(item.value);
            const shape = isList ? 'a list of plain values' : 'one value';
            return refuse(item, `${name} takes ${shape}. ${QUOTE}`);
        });
        const given = items.join('\n').trim();
        if (given === '')
            return undefined;
        try {
            const value = (0,_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .readValue */ .w)(name, type, given);
            return type.placeholder === 'folder' ? checkFolder(given, key === 'workingDirectory') : value;
        }
        catch (error) {
            if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo))
                throw error;
            return refuse(node, error.message);
        }
    }
    function readMap(map, options, isTop) {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(map))
            refuse(map, 'Expected keys with values, as in `cmd: npm test`.');
        const known = [...options.map(({ name }) => name), ...(isTop ? ['suites'] : [])];
        const values = {};
        const seen = new Set();
        for (const pair of map.items) {
            const name = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(pair.key) ? String(pair.key.value) : '';
            if (!known.includes(name))
                refuse(pair.key, whyRefused(name, known));
            if (seen.has(name))
                refuse(pair.key, `${name} is given twice. Remove one.`);
            seen.add(name);
            const node = resolved(pair.value);
            if (isEmpty(node))
                continue;
            const option = options.find((one) => one.name === name);
            const value = option ? valueOf(option, node) : readSuites(node);
            if (value !== undefined)
                values[option?.key ?? name] = value;
        }
        return values;
    }
    function readSuites(list) {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(list) || list.items.length === 0 || list.items.length > _table_js__WEBPACK_IMPORTED_MODULE_4__/* .MOST_SUITES */ .Kj)
            refuse(list, `suites takes a list of 1 to ${_table_js__WEBPACK_IMPORTED_MODULE_4__/* .MOST_SUITES */ .Kj} entries, as in \`- cmd: npm test\`.`);
        const options = (0,_table_js__WEBPACK_IMPORTED_MODULE_4__/* .fileOptions */ .N9)().filter(({ key }) => _table_js__WEBPACK_IMPORTED_MODULE_4__/* .SUITE_KEYS */ .gr.includes(key));
        return list.items.map((item) => readMap(resolved(item), options, false));
    }
    if (isEmpty(document.contents))
        return {};
    const values = readMap(document.contents, (0,_table_js__WEBPACK_IMPORTED_MODULE_4__/* .fileOptions */ .N9)(), true);
    const toSuite = ({ cmd, workingDirectory, include = [] }) => ({
        cmd,
        directory: workingDirectory ?? values.workingDirectory ?? '',
        include,
    });
    return values.suites ? { ...values, suites: values.suites.map(toSuite) } : values;
}


/***/ })

};
