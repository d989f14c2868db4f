# AFKMud 2. It has SmaugFUSS's blocks, with other numbers in them.
from: fuss

sections: { AFKAREA: skip }
mob.stats1: alignment gold height weight skip skip
mob.stats2: level thac0 armor hit_plus damage_dice damage_sides damage_plus
mob.nattacks: all_attacks
hit_die: 8
object.values: value value value value value value skip? skip? skip? skip? skip?
# An object has no level. These are its ego and its limit, then its three sockets.
object.stats: weight cost skip skip layers skip? skip? skip?
object.affdata: location modifier
room.stats: teleport_delay teleport_to tunnel skip? max_weight?

# A reset has no condition first. It may have a place on the overland map, and ends with a chance.
reset.M: mob limit room skip skip skip chance
reset.O: object limit room skip skip skip chance
reset.P: condition object limit container chance
reset.G: object limit chance
reset.E: object limit slot chance
reset.D: room direction state chance skip
reset.R: room directions chance

words:
  {
    proto: prototype,
    passdoor: pass_door,
    rogue: thief,
    antirogue: antithief,
    dual: _dual_,
    strength: str,
    intelligence: int,
    wisdom: wis,
    dexterity: dex,
    constitution: con,
    charisma: cha,
    luck: lck,
    mana: max_mana,
    hit: max_hit,
    move: max_move,
    save_poison: saves,
    save_rod: saves,
    save_para: saves,
    save_breath: saves,
    save_spell: saves,
    save_all: saves,
    river: water_noswim,
    ocean: water_noswim,
    jungle: forest,
    tree: forest,
    tundra: field,
    grassland: field,
    scrub: field,
    shore: field,
    trail: field,
    road: city,
    bridge: city,
    glacier: ice,
    barren: desert,
    blands: hills,
  }

signs: ['^#AFKAREA\b']
