-- The places that `whereis` can give the way to.
return {
  { from = 10300, to = 10799, places = {
    ["moon gate"] = 10300, porter = 10300, warden = 10329, cistern = 10335, fountain = 10301,
    baker = 10303, chandler = 10304, smith = 10305, trainer = 10306, apothecary = 10307, kennels = 10308,
    cook = 10312, beds = 10313, astronomer = 10315,
    village = 10402, inn = 10403, mill = 10406, pedlar = 10410, farm = 10413, shrine = 10425, ferry = 10421,
    lamplighter = 10502, hermit = 10523, hill = 10700, island = 10602,
  } },
}
