<?php
// A switched file's helper. See model/switch.ts.
function __HELPER___file($name, $line = null)
{
    static $slot;
    $slot = $slot ?? hex2bin('__FOLDER__') . '/' . (getenv('BUGBAIT_SLOT') ?: '0');
    // The tests' own handler would turn a failure into an exception, which they may catch.
    set_error_handler(function () { return true; });
    try {
        $result = $line === null
            ? file_get_contents("$slot/$name")
            : file_put_contents("$slot/$name", $line, FILE_APPEND);
    } catch (Throwable $ignored) {
        $result = false;
    }
    restore_error_handler();
    if ($result === false) exit(97);
    return $result;
}

function __HELPER___on($key)
{
    static $on;
    $on = $on ?? array_flip(explode(' ', __HELPER___file('active')));
    return isset($on[$key]);
}

function __HELPER__($key)
{
    static $seen = [], $hits = 0;
    // The first call, as the file loads, reads the switches.
    if ($hits++ === 0) __HELPER___on($key);
    if (!isset($seen[$key])) {
        $seen[$key] = true;
        __HELPER___file('log', "r $key \n");
    }
    if (($hits & ($hits - 1)) === 0 && $hits >= 1024) __HELPER___file('log', "c $hits \n");
    return null;
}
