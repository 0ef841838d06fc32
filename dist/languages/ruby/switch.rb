# Makes a switched file's helper. See model/switch.ts.
# The names after the semicolon stay apart from the file's own variables.
->(folder; write, leave, slot, on, seen, hits, log, site) do
  # Tests stub File and fake the file system, so these are taken as the file loads.
  write = ::IO.method(:binwrite)
  leave = ::Process.method(:exit!)
  slot = "#{folder}/#{::ENV['BUGBAIT_SLOT'] || 0}"
  on = ::IO.binread("#{slot}/active").split(' ').map { |word| [word.to_i, true] }.to_h
  seen = {}
  hits = 0
  log = ->(kind, number) do
    write.call("#{slot}/log", "#{kind} #{number} \n", mode: 'ab')
  rescue ::SystemCallError, ::IOError
    leave.call(97)
  end
  site = ->(key) do
    seen[key] ||= log.call('r', key)
    hits += 1
    log.call('c', hits) if hits & (hits - 1) == 0 && hits >= 1024
    nil
  end
  { site: site, on: on }
rescue ::StandardError
  leave.call(97)
end
