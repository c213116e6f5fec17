"""How moves look: a choreography for each animation, crossed with the particles of each type."""
