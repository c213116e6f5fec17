"""The application around the pages: the main window, its menus, the welcome page, the manual and errors."""
