"""The pages of an open campaign, one folder each, and the import and export dialogs that they share."""
