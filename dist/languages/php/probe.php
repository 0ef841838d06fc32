<?php
// A file's helper: a probe that writes to the folder, or a trap if there is none.
function __HELPER__($key)
{
    static $seen = [];
    if (isset($seen[$key])) return null;
    $seen[$key] = true;
    $folder = hex2bin('__FOLDER__');
    if ($folder === '') exit(97);
    // The tests' own handler would turn a failure to write into an exception.
    set_error_handler(function () { return true; });
    try {
        file_put_contents("$folder/$key", '');
    } catch (Throwable $ignored) {
    }
    restore_error_handler();
    return null;
}
