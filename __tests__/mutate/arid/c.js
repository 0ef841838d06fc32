export const paths = ['a.c', 'a.cpp'];
export const wrap = (snippet) => `void f(int n) {\nstart();\n${snippet}\n}\n`;

export const examples = {
  logging: [
    ['fprintf(stderr, "%d", n + 1);'],
    ['if (n > 2) fprintf(stderr, "%d", n);'],
    ['if (n > 2) { syslog(LOG_INFO, "%d", n + 1); }'],
    ['if (n > 2) { std::cerr << n + 1; }'],
    ['if (save(n)) std::cerr << n + 1;', 'save(n) → true', 'save(n) → false'],
    ['LOG(INFO) << n + 1;'],
    ['spdlog::info("{}", n + 1);'],
    ['logger->warn("{}", n + 1);'],
    ['if (bad) { perror("a"); exit(n); }', 'bad → true', 'bad → false', 'exit(n) →'],
    ['if (bad) LOG(FATAL) << n + 1;', 'bad → true', 'bad → false'],
  ],
  timing: [
    ['usleep(2 * 1000);'],
    ['std::this_thread::sleep_for(std::chrono::seconds(2));'],
    ['int timeout_ms = 500, limit = 5;', '5 → 6'],
    ['c->timeout = 30;'],
  ],
  capacity: [['xs.reserve(n * 2);']],
  flags: [['DEFINE_int32(n, 3, "count");']],
  unreachable: [['assert(0);'], ['__builtin_unreachable();']],
  kept: ['printf("%d", n + 1);', 'std::cout << n + 1;', 'y = log(n + 1);', 'xs.resize(n + 1);'],
};
