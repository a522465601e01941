-- Asks for the one address, or for each line of the given file in turn, and prints the outcome as JSON.
local next_path
local only_request

function init(args)
  next_path = args[1] and io.lines(args[1])
  only_request = wrk.format()
end

function request()
  if not next_path then return only_request end
  return wrk.format(nil, next_path() or error("The addresses ran out"))
end

function done(summary, latency)
  local errors = 0
  for _, count in pairs(summary.errors) do errors = errors + count end
  print(string.format('{"replies": %d, "errors": %d, "seconds": %f, "p99": %f}',
    summary.requests, errors, summary.duration / 1e6, latency:percentile(99) / 1e3))
end
