-- Hooks and the engine's helpers are globals, and scripts may use the names of Lua 5.1 and 5.3.
std = "max"
max_line_length = false
allow_defined_top = true
ignore = { "131" } -- A global that is set and never read: the game calls it.
globals = { "me" }
read_globals = {
  "mud", "send", "send_nocr", "fsend", "get_file_name", "systeminfo", "serialize", "bit", "mt", "at", "itype", "forwards", "json",
}
files["lua/lib/testing.lua"] = { read_globals = { "harness" } }
files["lua/tests"] = { read_globals = { "test", "game", "expect_equal" } }
files["lua/lib/plugins/*/tests"] = files["lua/tests"]
