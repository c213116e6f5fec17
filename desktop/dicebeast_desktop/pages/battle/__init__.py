"""The Battle page: the board with its buttons, log and the GM's tools."""
