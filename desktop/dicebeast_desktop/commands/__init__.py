"""What each command of the command line does. Only the two checks load Qt."""
