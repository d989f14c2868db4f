-- A parcel is { id, from, to, due } in the store, and a vault for what is in it. It is for `to` or, once that is nil,
-- back with `from`. Each player has a list of ids. All is put right as it is read, so there is no timer to miss.
local parcels = {}

local function save(parcel)
  mud.store_set("post.parcel." .. parcel.id, parcel)
end

function parcels.vault(parcel)
  return mud.vault("post/" .. parcel.id)
end

function parcels.new(from, to, due)
  local parcel = { id = mud.store_count "post.last", from = from, to = to, due = due }
  save(parcel)
  for _, name in ipairs { from, to } do
    local ids = mud.store_get("post.of." .. name) or {}
    ids[#ids + 1] = parcel.id
    mud.store_set("post.of." .. name, ids)
  end
  return parcel
end

function parcels.remove(parcel)
  mud.store_set("post.parcel." .. parcel.id, nil)
  parcels.vault(parcel):clear()
end

-- Those that a player may collect, and those that the player has sent and are still on their way.
function parcels.of(name)
  local ids, kept, waiting, sent = mud.store_get("post.of." .. name) or {}, {}, {}, {}
  for _, id in ipairs(ids) do
    local parcel = mud.store_get("post.parcel." .. id) or {}
    if parcel.from and parcel.to and os.time() >= parcel.due then
      parcel.unclaimed_by, parcel.to = parcel.to, nil
      save(parcel)
    end
    if parcel.to == name or parcel.from == name then
      kept[#kept + 1] = id
      table.insert((parcel.to or name) == name and waiting or sent, parcel)
    end
  end
  if #kept < #ids then mud.store_set("post.of." .. name, kept[1] and kept) end
  return waiting, sent
end

-- Each parcel of a deleted character goes to the other party, if there still is one.
function parcels.forget(name)
  for _, list in ipairs { parcels.of(name) } do
    for _, parcel in ipairs(list) do
      if parcel.from == name then parcel.from = nil else parcel.to = nil end
      if parcel.from or parcel.to then save(parcel) else parcels.remove(parcel) end
    end
  end
  mud.store_set("post.of." .. name, nil)
end

return parcels
