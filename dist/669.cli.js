export const id = 669;
export const ids = [669];
export const modules = {

/***/ 1669:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  installEntry: () => (/* binding */ installEntry)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/model/errors.js
var errors = __webpack_require__(8125);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
;// CONCATENATED MODULE: ./.build/commands/hooks/settings-schema.js
// What `install-hook` reads of Claude Code's settings. It loads zod, so import it with `import()`.

const group = schemas/* object */.Ikc({
    hooks: schemas/* array */.YOg(schemas/* object */.Ikc({ command: schemas/* unknown */.L5J().optional() })).optional(),
});
const settingsSchema = schemas/* object */.Ikc({
    hooks: schemas/* object */.Ikc({ Stop: schemas/* array */.YOg(group).optional() }).optional(),
});

// EXTERNAL MODULE: ./.build/system/files.js
var files = __webpack_require__(6197);
// EXTERNAL MODULE: ./.build/system/given-text.js
var given_text = __webpack_require__(6643);
// EXTERNAL MODULE: ./.build/system/json-file.js
var json_file = __webpack_require__(2037);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/esm/main.js + 5 modules
var main = __webpack_require__(9370);
;// CONCATENATED MODULE: ./.build/commands/hooks/json-text.js
// Edits JSON as text, so that every other byte stays. jsonc-parser's own `modify` reformats the
// neighbours of an edit, and its main entry, a UMD module, cannot be bundled.

const endOf = (node) => node.offset + node.length;
/** Of two equal keys the last counts, as in `JSON.parse`. */
function nodeAt(text, path) {
    let node = (0,main/* parseTree */.cZ)(text);
    for (const step of path) {
        const children = node?.children ?? [];
        node =
            typeof step === 'number'
                ? children[step]
                : children.filter((pair) => pair.children?.[0]?.value === step).at(-1)?.children?.[1];
    }
    if (!node)
        throw new Error(`The JSON has no ${path.join('.')}.`);
    return node;
}
function indentAt(text, offset) {
    return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
}
/** The file's line ending and step of indentation: both empty if it is all on one line. */
function styleOf(text) {
    if (/^\s*\{\s*"/.test(text) && !text.trim().includes('\n'))
        return { newline: '', step: '' };
    const newline = text.includes('\r\n') ? '\r\n' : '\n';
    return { newline, step: /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ' };
}
function render(text, value, indent) {
    const { newline, step } = styleOf(text);
    return JSON.stringify(value, null, step).replaceAll('\n', newline + indent);
}
function replaceAt(text, path, value) {
    const node = nodeAt(text, path);
    const rendered = render(text, value, indentAt(text, node.offset));
    return text.slice(0, node.offset) + rendered + text.slice(endOf(node));
}
/** Adds a last item to an array or, with `key`, to an object. */
function appendAt(text, path, value, key) {
    const node = nodeAt(text, path);
    const { newline, step } = styleOf(text);
    const outer = indentAt(text, node.offset);
    const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
    const item = newline + outer + step + label + render(text, value, outer + step);
    const last = node.children?.at(-1);
    return last
        ? `${text.slice(0, endOf(last))},${item}${text.slice(endOf(last))}`
        : text.slice(0, node.offset + 1) + item + newline + outer + text.slice(endOf(node) - 1);
}
/** Removes an item from an array that has others. */
function removeAt(text, path) {
    const node = nodeAt(text, path);
    const items = node.parent?.children ?? [];
    const [before, after] = [-1, 1].map((side) => items[items.indexOf(node) + side]);
    return before
        ? text.slice(0, endOf(before)) + text.slice(endOf(node))
        : text.slice(0, node.offset) + text.slice(after?.offset ?? endOf(node));
}

;// CONCATENATED MODULE: ./.build/commands/hooks/settings.js
// Puts our Stop hook into a Claude Code settings file.








/** Ends our command, as a shell comment. Nothing else tells it from another tool's `cli.js hook`. */
const MARK = ' # added by bugbait install-hook';
const FORMAT = {
    name: 'Claude Code settings',
    schema: settingsSchema,
    megabytes: 1,
    remedy: 'Nothing was written. Correct it, and run install-hook again.',
};
function ownEntries({ hooks }) {
    return (hooks?.Stop ?? []).flatMap(({ hooks: entries = [] }, group) => entries.flatMap(({ command }, index) => typeof command === 'string' && command.endsWith(MARK)
        ? [{ path: ['hooks', 'Stop', group, 'hooks', index], alone: entries.length === 1 }]
        : []));
}
function withEntry(text, entry) {
    const settings = JSON.parse(text);
    const [first, ...copies] = ownEntries(settings);
    const copy = copies.at(-1);
    if (copy)
        return withEntry(removeAt(text, copy.alone ? copy.path.slice(0, 3) : copy.path), entry);
    if (first)
        return replaceAt(text, first.path, entry);
    const group = { hooks: [entry] };
    if (settings.hooks?.Stop)
        return appendAt(text, ['hooks', 'Stop'], group);
    if (settings.hooks)
        return appendAt(text, ['hooks'], [group], 'Stop');
    return appendAt(text, [], { Stop: [group] }, 'hooks');
}
/** Where links lead, also to a file that is not there yet. */
function targetOf(path) {
    if (!(0,files/* statOf */._N)(path)?.isSymbolicLink())
        return path;
    // This throws on a loop of links.
    external_node_fs_.statSync(path, { throwIfNoEntry: false });
    return targetOf((0,external_node_path_.resolve)(external_node_fs_.realpathSync((0,external_node_path_.dirname)(path)), external_node_fs_.readlinkSync(path)));
}
function encode(text, encoding) {
    const bytes = Buffer.from(text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
    return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
/** Gives whether an earlier entry was replaced. */
function installEntry(path, command, timeout, shell) {
    try {
        const target = targetOf(path);
        const stats = (0,files/* statOf */._N)(target);
        const isBlank = !stats || (stats.isFile() && stats.size === 0);
        const settings = isBlank ? {} : (0,json_file/* readJsonFile */.J)(path, FORMAT);
        const bytes = isBlank ? Buffer.from('{}\n') : external_node_fs_.readFileSync(target);
        const encoding = (0,given_text/* encodingOf */.P)(bytes);
        const whole = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
        const bom = whole.startsWith('\ufeff') ? '\ufeff' : '';
        const entry = {
            type: 'command',
            command: command + MARK,
            timeout,
            ...(shell !== 'bash' && { shell }),
        };
        const content = encode(bom + withEntry(whole.slice(bom.length), entry), encoding);
        // A rename would get round a read-only file.
        if (stats)
            external_node_fs_.accessSync(target, external_node_fs_.constants.W_OK);
        external_node_fs_.mkdirSync((0,external_node_path_.dirname)(target), { recursive: true });
        (0,files/* replaceFile */.fR)(target, content, { mode: stats?.mode, durable: true });
        return ownEntries(settings).length > 0;
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            throw error;
        throw new errors/* UserError */.yo(`Could not write ${path}: ${(0,errors/* messageOf */.bD)(error)}. Make it writable, or give another --settings.`);
    }
}


/***/ })

};
