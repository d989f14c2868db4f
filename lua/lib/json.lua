-- For scripts that ask for the global json by require. A game's own lua/json.lua comes first.
return json
