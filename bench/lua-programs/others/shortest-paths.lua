local WIDTH = 150

local function push(heap, node)
  local at = #heap + 1
  while at > 1 and heap[at // 2].cost > node.cost do heap[at], at = heap[at // 2], at // 2 end
  heap[at] = node
end

local function pop(heap)
  local first, last, at = heap[1], table.remove(heap), 1
  while heap[2 * at] do
    local child = 2 * at
    if heap[child + 1] and heap[child + 1].cost < heap[child].cost then child = child + 1 end
    if heap[child].cost >= last.cost then break end
    heap[at], at = heap[child], child
  end
  if heap[1] then heap[at] = last end
  return first
end

local steps, best, heap = { north = -WIDTH, south = WIDTH, east = 1, west = -1 }, {}, { { room = 1, cost = 0 } }
while heap[1] do
  local node = pop(heap)
  for _, step in pairs(steps) do
    local room = node.room + step
    local cost = node.cost + room * 7919 % 13 + 1
    if room >= 1 and room <= WIDTH * WIDTH and cost < (best[room] or math.huge) then
      best[room] = cost
      push(heap, { room = room, cost = cost })
    end
  end
end
return best[WIDTH * WIDTH]
