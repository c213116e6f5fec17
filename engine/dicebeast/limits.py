"""Upper bounds on what a user or a file may ask for, all well above real use."""

NAME_LENGTH = 120
LINE_LENGTH = 480
NOTES_LENGTH = 20_000
STAT = 9_999
DICE_IN_A_ROLL = 10_000
SIDES_OF_A_DIE = 9_999
FORMULA_LENGTH = 500
FORMULA_NESTING = 20
FORMULA_NUMBER = 1_000_000_000_000  # written, or made by multiplying
FORMULA_STAT = 999_999  # a stat or a maximum HP that a formula gives
CREATURES_IN_A_BATTLE = 200
PICTURE_BYTES = 20_000_000
PICTURE_PIXELS = 40_000_000
PICTURE_FILES = 100_000  # of any kind, in a folder or a zip of pictures
SOUND_BYTES = 2_000_000
SOUND_SECONDS = 10
MUSIC_BYTES = 20_000_000
IMPORT_BYTES = 100_000_000
UNPACKED_BYTES = 400_000_000
TABLE_ROWS = 100_000
TABLE_ROWS_WITH_BLANKS = 2_000_000
TABLE_COLUMNS = 1_000
TABLE_CELLS = 10_000_000
EFFECT_DEPTH = 12  # effects that set each other off, one inside another
