# Every setting is optional. docs/settings.md in the Moonkeep package lists them all.
# Any of them can be changed for one run: moonkeep serve --set web.port=8080

name: Moonkeep

# 127.0.0.1 lets in this machine alone. Use 0.0.0.0, or "::" for IPv6 as well, to open the game to others.
# The browser's page also needs a certificate or a proxy for that: see docs/going-public.md.
host: 127.0.0.1
port: 4000
web:
  port: 4001

areas:
  path: areas
  encoding: utf-8

# The plug-ins that come with Moonkeep and are switched on, each with its settings. See docs/plugins.md.
plugins:
  auction:
    auctioneers: [10346]
  bank:
    bankers: [10345]
  crafting:
    recipes:
      iron cap:
        makes: 10303
        needs: { 10420: 2 }
        rooms: [10305]
        name: an iron cap
        keywords: cap iron
        cost: 12
        armor: [2, 4]
      reforged sickle:
        makes: 10413
        needs: { 10413: 1, 10420: 1 }
        rooms: [10305]
        fee: 5
        name: a reforged sickle
        keywords: sickle reforged
        damage_bonus: [1, 3]
        modifiers: { hitroll: [0, 2] }
      waxed gloves:
        makes: 10404
        needs: { 10404: 1, 10403: 2 }
        level: 3
        name: a pair of waxed gloves
        keywords: gloves waxed
        armor: [2, 4]
        modifiers: { dex: [0, 1] }
  clans:
    lodge: 10360
    halls: [10361, 10362, 10363]
  # Does nothing until a webhook is named under "endpoints". See docs/outside.md.
  discord:
  post:
    clerks: [10300, 10401]
  dungeons:
    areas:
      hill.yaml: { boss: 10703, lockout_hours: 1 }
