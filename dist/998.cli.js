export const id = 998;
export const ids = [998];
export const modules = {

/***/ 998:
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
// EXTERNAL MODULE: ./.build/system/formats/json-text.js + 6 modules
var json_text = __webpack_require__(168);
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
        return withEntry((0,json_text/* removeAt */.Wq)(text, copy.alone ? copy.path.slice(0, 3) : copy.path), entry);
    if (first)
        return (0,json_text/* replaceAt */._D)(text, first.path, entry);
    const group = { hooks: [entry] };
    if (settings.hooks?.Stop)
        return (0,json_text/* appendAt */.UH)(text, ['hooks', 'Stop'], group);
    if (settings.hooks)
        return (0,json_text/* appendAt */.UH)(text, ['hooks'], [group], 'Stop');
    return (0,json_text/* appendAt */.UH)(text, [], { Stop: [group] }, 'hooks');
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
