/** The editor's types for `forwards`, which is written in Lua and so has no declarations to make them from. */
export const FORWARDS_DEFINITIONS = `---An event that one plug-in defines for others.
---@class mud.Forward
---@operator len: integer
---@field add_function fun(self: mud.Forward, fn: function): mud.Registration
---@field remove_function fun(self: mud.Forward, fn: function): boolean
---@field fire fun(self: mud.Forward, ...: any): number?

---@class mud.Forwards
---@field create fun(name: string, processor: function?, kind: string, ...: type): mud.Forward
---@field register fun(name: string, fn: function): mud.Registration
---@field ET_Ignore string Firing returns nil.
---@field ET_Event string Firing returns the highest result.
---@field ET_LowEvent string Firing returns the lowest result.
---@field ET_Hook string Firing returns the highest result, and stops at Plugin_Stop.
---@field Plugin_Continue 0
---@field Plugin_Handled 1
---@field Plugin_Stop 2
forwards = {}`;
