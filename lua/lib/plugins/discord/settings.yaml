# The name, under "endpoints" in moonkeep.yaml, of the webhook that everyone may read.
endpoint: discord
# The channels that go to it.
channels: [chat]
# It hears of each level that is a multiple of this. 0 is none.
every_level: 1

# The name of a webhook that only the staff can read.
staff_endpoint: discord_staff
# The channels that go to it, such as immtalk.
staff_channels: []
# The kinds of staff alert that go to it.
alerts: [script, storage, outbox, bug, idea, typo]
