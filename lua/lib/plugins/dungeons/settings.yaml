# The dungeons, by area file. Each may name its `boss`, by vnum, and have `lockout_hours` of its own:
#   crypt.yaml: { boss: 510, lockout_hours: 2 }
# The lockout begins when the boss dies or, with no boss, on going in.
areas: {}
lockout_hours: 20
# How long a copy stays open with nobody in it.
empty_minutes: 10
