-- tprint(t) sends a table to the character, a field a line, with the tables inside it indented.

local function show(value)
  return type(value) == "string" and string.format("%q", value) or tostring(value)
end

function tprint(t, indent, seen)
  if type(t) ~= "table" then
    error("bad argument #1 to 'tprint' (table expected, got " .. type(t) .. ")", 2)
  end
  indent, seen = indent or 0, seen or {}
  seen[t] = true
  for key, value in pairs(t) do
    local label = string.rep(" ", indent) .. show(key)
    if type(value) == "table" and not seen[value] then
      send(label .. ":")
      tprint(value, indent + 2, seen)
    else
      send(label .. "=" .. show(value))
    end
  end
end

return tprint
