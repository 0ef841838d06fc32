export const id = 253;
export const ids = [253];
export const modules = {

/***/ 8253:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   contractSchema: () => (/* binding */ contractSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8816);
// Loading zod takes time that a plain check must not pay: import this file with `import()`.

const MOST_ITEMS = 1000;
const words = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .trim()
    .min(1, 'it is empty')
    .refine((text) => !text.includes('\0'), 'it holds a NUL character');
const item = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY((id) => (typeof id === 'number' ? String(id) : id), words),
    verifier: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().trim().nullish(),
    targets: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(words).nullish(),
})
    .transform(({ id, verifier, targets }) => ({
    id,
    verifier: verifier ?? '',
    targets: targets ?? [],
}))
    .refine(({ verifier, targets }) => targets.length === 0 || words.safeParse(verifier).success, {
    path: ['verifier'],
    message: 'an item with targets needs a command here',
});
const contractSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    items: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item)
        .min(1, 'there is no item to check')
        .max(MOST_ITEMS, `there are more than ${MOST_ITEMS} items`)
        .superRefine((items, context) => {
        const firsts = new Map();
        for (const [index, { id }] of items.entries()) {
            const message = `${JSON.stringify(id)} is already the id of items[${firsts.get(id)}]`;
            if (firsts.has(id))
                return context.addIssue({ code: 'custom', path: [index, 'id'], message });
            firsts.set(id, index);
        }
    }),
});


/***/ })

};
