"""The Journal page: the solo tools, and the story that they write."""
