"""How much a learner's code may use."""

SECONDS = 5.0  # by the clock, not counting imports
IMPORT_SECONDS = 120.0  # scikit-learn is thousands of files, and may be on a slow file server
MEMORY_GB = 2  # of address space
FILE_BYTES = 50 * 10**6  # in any one file that it writes
PRINTED_BYTES = 10**6
SHOWN_CHARACTERS = 4000  # of what it printed
RETURNED_VALUES = 200_000  # over all calls
ERROR_CHARACTERS = 240

TOO_MUCH_MEMORY = f"Your code used too much memory (the limit is {MEMORY_GB} GB). Look for a huge array or list."
