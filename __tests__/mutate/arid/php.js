export const paths = ['a.php'];
export const wrap = (snippet) => `<?php\nfunction f($n) {\nstart();\n${snippet}\n}\n`;

export const examples = {
  logging: [
    ['error_log($n + 1);'],
    ['$this->logger?->info("done", ["n" => $n + 1]);'],
    ['if ($n > 2) { Log::warning($n + 1); }'],
    ['foreach ($xs as $x) { $logger->debug($x + 1); }'],
    ['if (save($n)) { $logger->info($n); }', 'save($n) → true', 'save($n) → false'],
  ],
  timing: [
    ['\\usleep(2 * 1000);'],
    ["$options = ['timeout' => 30, 'limit' => 5];", '5 → 6'],
    ['$this->timeout = 30;'],
    ['$x = get(timeout: 30);'],
  ],
  capacity: [['$bufferSize = 8 * 1024;']],
  imports: [['require dirname(__DIR__, 2) . "/a.php";']],
  unreachable: [['throw new LogicException("unreachable");']],
  kept: ['echo $n + 1;', '$y = log($n + 1);', 'throw new LogicException("no");'],
};
