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
