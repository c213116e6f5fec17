"""The Places tab of the Encounters page."""
