-- Lets a function pause: wait.make(function () wait.pause(2); send "Later." end)

wait = {}

function wait.make(f, ...)
  mud.spawn(f, ...)
end

function wait.pause(seconds)
  mud.sleep(seconds or 1)
end

-- Older scripts call this often to wake those that have paused. Here the game's clock does that.
function wait.update() end

return wait
