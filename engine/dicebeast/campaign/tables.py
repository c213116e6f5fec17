"""The tables of a campaign file. docs/formats.md describes them; a change needs a migration."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, LargeBinary, MetaData, Table, Text

SUFFIX = ".dicebeast"

# In SQLite's header, so that a file is known for what it is before anything in it is read.
APPLICATION_ID = 0x44426561  # "DBea"
FORMAT_VERSION = 2

metadata = MetaData()

about = Table(
    "about",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
    Column("checksum", Integer, nullable=False),
)
SET_NOTE = about.insert().prefix_with("OR REPLACE")

records = Table(
    "records",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("data", Text, nullable=False),
    Column("checksum", Integer, nullable=False),
)

pictures = Table(
    "pictures",
    metadata,
    Column("id", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

# Apart from `pictures`, so that they can be listed and compared without being read.
picture_checksums = Table(
    "picture_checksums",
    metadata,
    Column("id", Text, primary_key=True),
    Column("checksum", Text, nullable=False),
)

battles = Table(
    "battles",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("played", Text, nullable=False),
    Column("cursor", Integer, nullable=False),
    Column("length", Integer, nullable=False),
    Column("round", Integer, nullable=False),
    Column("winner", Integer),
    Column("controls", Text, nullable=False),
    sqlite_autoincrement=True,
)

# Apart from `battles`, whose row is rewritten at every step.
setups = Table(
    "setups",
    metadata,
    Column("battle", ForeignKey("battles.id", ondelete="CASCADE"), primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

steps = Table(
    "steps",
    metadata,
    Column("battle", ForeignKey("battles.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("by_person", Boolean, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

# The pictures that a battle's setup refers to, which stay for its replay.
battle_pictures = Table(
    "battle_pictures",
    metadata,
    Column("battle", ForeignKey("battles.id", ondelete="CASCADE"), primary_key=True),
    Column("picture", Text, primary_key=True),
)

# The tables whose rows belong to one battle, and go when it does.
OF_A_BATTLE = ("setups", "steps", "battle_pictures")
