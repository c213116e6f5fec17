import multiprocessing
import sys

from dicebeast_desktop.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # the standalone app starts here, and so do its worker processes
    sys.exit(main())
