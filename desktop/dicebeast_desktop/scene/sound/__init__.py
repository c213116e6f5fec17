"""Plays the sounds of scripts, and battles' music."""
