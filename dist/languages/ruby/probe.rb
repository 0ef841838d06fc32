# Makes a file's helper: a probe that writes to `folder`, or a trap if there is none.
# The names after the semicolon stay apart from the file's own variables.
->(folder; write, leave, seen) do
  # Tests stub File and fake the file system, so these are taken as the file loads.
  write = ::IO.method(:binwrite)
  leave = ::Process.method(:exit!)
  seen = {}
  ->(key) do
    return if seen[key]

    leave.call(97) unless folder
    seen[key] = true
    write.call("#{folder}/#{key}", '')
    nil
  rescue ::StandardError
    nil
  end
end
