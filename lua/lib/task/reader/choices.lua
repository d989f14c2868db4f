-- Reads the choices of a dialogue, which may hold further choices.
local schema = require "task.reader.schema"
local values = require "task.reader.values"

--- `places` gathers each choice with its place.
local function read_choices(value, place, seen, places)
  local read_choice = values.table_of(schema.choice, {
    choices = function(inner, inner_place)
      return read_choices(inner, inner_place, seen, places)
    end,
  })

  local leads_on = false
  local choices = values.list_of(function(item, item_place)
    local choice = read_choice(item, item_place)
    if not choice then return end
    values.claim_id(choice, item_place, seen)
    places[#places + 1] = { choice, item_place }
    if (choice.next and 1 or 0) + (choice.choices and 1 or 0) + (choice.back and 1 or 0) > 1 then
      item_place:fault("may have only one of next, choices and back")
    end
    leads_on = leads_on or not choice.back
    return choice
  end)(value, place)
  if choices and not leads_on then place:fault("needs a choice that does not go back, or the dialogue never ends") end
  return choices
end

return function(value, place)
  local seen, places = {}, {}
  local choices = read_choices(value, place, seen, places)
  for _, each in ipairs(places) do
    values.claim_former_ids(each[1], each[2], seen)
  end
  return choices
end
