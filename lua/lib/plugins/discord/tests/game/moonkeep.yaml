# A test sends nothing, so these addresses are never used.
endpoints:
  discord: http://127.0.0.1/everyone
  discord_staff: http://127.0.0.1/staff
plugins:
  discord: { every_level: 2, staff_channels: immtalk }
