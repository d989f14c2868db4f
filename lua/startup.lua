-- Runs in the new Lua state of each character who logs in. Edit it, then type luareload in the game.
-- docs/scripting.md in the Moonkeep package is the guide, and luahelp lists what scripts can use.

require "serialize"
require "tprint"

-- The task and whereis commands. Each task is a file in tasks/; docs/tasks.md describes them.
require "task"
