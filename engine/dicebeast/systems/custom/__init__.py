"""Your own rules: the video games' round, with a GM's nine formulas for its arithmetic."""

from dicebeast.systems.custom.system import Custom

SYSTEM = Custom()
