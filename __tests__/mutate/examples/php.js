export const paths = ['a.php'];

/** By operator: a snippet, then every mutant that the operator makes of it. */
export const examples = {
  comparison: [['$x = $a > $b === $s;', '$x = $a >= $b === $s;', '$x = $a > $b !== $s;']],
  arithmetic: [
    ['$a += $b * $a;', '$a -= $b * $a;', '$a += $b / $a;'],
    ['$x = $s . $s; $x = $a + [$b];'],
    ['?><p><?= $a + $b ?></p><?php', '?><p><?= $a - $b ?></p><?php'],
  ],
  logic: [
    ['$x = $a?->b;', '$x = $a->b;'],
    ['$x = $a?->b ?? $s;', '$x = $a?->b;'],
    ['$x = $a ?: $b;', '$x = $a;'],
    ['$x = $a ?? null;'],
    ['$x = !$a and $b;', '$x = $a and $b;', '$x = !$a or $b;'],
  ],
  constant: [
    ['static $x = true;', 'static $x = false;'],
    ['$x = isset($a[2]);', '$x = isset($a[3]);'],
    ['$x = #[A(2)] fn() => match (true) { $a => $b };'],
    ['while ($a) while ($b) break 2;'],
  ],
  return: [
    ['return $a;', 'return null;'],
    ['$x = fn(): int => $a;', '$x = fn(): int => 0;'],
    ['$x = fn(): ?T => $a;', '$x = fn(): ?T => null;'],
    ['$x = fn(): T => $a; $x = function &() { return $a; }; return [];'],
  ],
  swap: [['$x = \\max($a, $b);', '$x = \\min($a, $b);']],
  loop: [
    ['foreach ($a as $x) break;', 'foreach ($a as $x) continue;'],
    ['while ($a) switch ($b) { default: break; }'],
  ],
  branch: [
    ['if ($a): g(); endif;', 'if (true): g(); endif;', 'if (false): g(); endif;'],
    ['$x = $a ? $b : $s;', '$x = true ? $b : $s;', '$x = false ? $b : $s;'],
    ['do {} while ($a);', 'do {} while (!($a));'],
  ],
  guard: [
    [
      'return Task::where($a)->whereIn($b, $s)->get();',
      'return Task->whereIn($b, $s)->get();',
      'return Task::where($a)->get();',
    ],
    ['#[IsGranted("A")] #[Route("/")] function g() {}', ' #[Route("/")] function g() {}'],
  ],
  deletion: [
    ['if ($a) sort($b); else $x = $s;', 'if ($a) ; else $x = $s;'],
    ['$a->g(); $a?->g();', '; $a?->g();', '$a->g(); ;'],
    ['A::g(); @g();', '; @g();', 'A::g(); ;'],
    ['throw new E();', ';'],
    ['?><?= g() ?><?php'],
    ['$a->b = $s; $b[] = $s;', '; $b[] = $s;', '$a->b = $s; ;'],
  ],
  regex: [
    [
      "$x = preg_split('/^a+/i', $s);",
      "$x = preg_split('/a+/i', $s);",
      "$x = preg_split('/^a/i', $s);",
    ],
    ["$x = preg_split('~\\d~', $s);", "$x = preg_split('~\\D~', $s);"],
    ['$x = preg_split("/^$a/", $s); $x = explode("/^a/", $s);'],
  ],
  body: [
    ['function g($a): void { unset($a); }', 'function g($a): void { return; }'],
    ['function g(): void {} g();'],
  ],
  string: [["$x = 'a';", "$x = '';"], ['$x = "$a"; $x = "";']],
};

export const wrap = (snippet) => `<?php
declare(strict_types=1);
namespace App;
function f($a, $b, $s) {
${snippet}
}
`;
