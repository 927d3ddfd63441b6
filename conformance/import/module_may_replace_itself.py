# An import gives what is in sys.modules when the module ends.
# level: language
# needs: import sys
# exercises: import_find_and_load
# since: 3.9
import _replaces_itself
print(_replaces_itself)
