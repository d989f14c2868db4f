-- A parcel is { id, from, to, due } in the store, and a vault for what is in it. Each player has a list of the ids of
-- those sent and awaited. Nothing moves when one falls due: the clock says whose it is, so there is no timer to miss.
local parcels = {}

local function ids_of(name)
  return mud.store_get("post.of." .. name) or {}
end

local function save(parcel)
  mud.store_set("post.parcel." .. parcel.id, parcel)
end

local function enlist(name, id)
  local ids = ids_of(name)
  ids[#ids + 1] = id
  mud.store_set("post.of." .. name, ids)
end

local function delist(name, id)
  local kept = {}
  for _, other in ipairs(ids_of(name)) do
    if other ~= id then kept[#kept + 1] = other end
  end
  mud.store_set("post.of." .. name, kept[1] and kept)
end

function parcels.vault(parcel)
  return mud.vault("post/" .. parcel.id)
end

function parcels.new(from, to, due)
  local parcel = { id = mud.store_count "post.last", from = from, to = to, due = due }
  save(parcel)
  enlist(from, parcel.id)
  enlist(to, parcel.id)
  return parcel
end

function parcels.remove(parcel)
  if parcel.from then delist(parcel.from, parcel.id) end
  if parcel.to then delist(parcel.to, parcel.id) end
  mud.store_set("post.parcel." .. parcel.id, nil)
  parcels.vault(parcel):clear()
end

function parcels.count(name)
  return #ids_of(name)
end

function parcels.of(name)
  local all = {}
  for _, id in ipairs(ids_of(name)) do all[#all + 1] = mud.store_get("post.parcel." .. id) end
  return all
end

-- Who may collect it now. `from` or `to` is nil once that character has been deleted.
function parcels.owner(parcel)
  if parcel.to and parcel.from and os.time() >= parcel.due then return parcel.from end
  return parcel.to or parcel.from
end

function parcels.label(parcel)
  if parcels.owner(parcel) == parcel.to then return "From " .. (parcel.from or "someone who is gone") end
  return "Returned from " .. (parcel.to or "someone who is gone")
end

function parcels.waiting_for(name)
  local waiting = {}
  for _, parcel in ipairs(parcels.of(name)) do
    if parcels.owner(parcel) == name then waiting[#waiting + 1] = parcel end
  end
  return waiting
end

-- Each parcel of a deleted character goes to the other party, if there still is one.
function parcels.forget(name)
  for _, parcel in ipairs(parcels.of(name)) do
    if parcel.from == name then parcel.from = nil else parcel.to = nil end
    if parcel.from or parcel.to then save(parcel) else parcels.remove(parcel) end
  end
  mud.store_set("post.of." .. name, nil)
end

return parcels
